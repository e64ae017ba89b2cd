// The slider under a commander's map, which goes back through his reports and shows the map as he knew it then.

import { fill, find, make } from "./dom.js";

/** @import { Chart } from "./chart.js" */

/**
 * Sets the slider up, and returns what tells whether an earlier map is shown, and what brings back the latest.
 * @param {Chart} chart
 * @param {string[]} reports the moment of each in words, the oldest first
 * @param {() => void} onChange
 */
export function pastSlider(chart, reports, onChange) {
  const row = find("#past");
  const now = reports.length;
  const slider = make("input", { type: "range", min: "1", max: String(now), value: String(now) });
  slider.ariaLabel = "The map at an earlier report";
  const label = make("span", {});
  /** By the number of a report. @type {Map<number, Element>} */
  const maps = new Map([[now, find(".drawing", chart.lens.sheet)]]);
  let shown = now;
  let isFetching = false;

  /** @param {string} [remark] in place of the date */
  const describe = (remark) => {
    const number = slider.valueAsNumber;
    const words = number === now ? "Now: your latest report" : reports[number - 1];
    slider.ariaValueText = words;
    fill(label, remark ?? make("a", { href: number === now ? "#report" : `report?number=${number}` }, words));
  };

  // One map is fetched at a time, and then whichever the slider has come to rest on.
  const follow = async () => {
    const wanted = slider.valueAsNumber;
    const drawn = maps.get(wanted);
    if (drawn && wanted !== shown) {
      shown = wanted;
      chart.replace(drawn);
      row.parentElement?.classList.toggle("looking-back", shown !== now);
      onChange();
    }
    describe(drawn ? undefined : `${reports[wanted - 1]}…`);
    if (drawn || isFetching) return;
    isFetching = true;
    const fetched = await fetchMap(wanted);
    isFetching = false;
    if (fetched) maps.set(wanted, fetched);
    else slider.valueAsNumber = shown;
    await follow();
    if (!fetched) describe("No connection");
  };

  slider.addEventListener("input", follow);
  describe();
  fill(row, "Earlier", slider, label);
  row.hidden = now < 2;
  return {
    isLookingBack: () => shown !== now,
    comeBack: () => {
      slider.valueAsNumber = now;
      follow();
    },
  };
}

/**
 * @param {number} report
 * @returns {Promise<Element | null>}
 */
async function fetchMap(report) {
  try {
    const answer = await fetch(`map?report=${report}`, { headers: { "Warden-Part": "yes" } });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    return page.querySelector(".drawing");
  } catch {
    return null;
  }
}
