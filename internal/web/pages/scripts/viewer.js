// What every map on a page has in common: it pans and zooms by pointer, wheel, keys and buttons.

import { button, find, make, shape } from "./dom.js";
import { watchKeys, watchPointers, watchWheel, zoomStep } from "./gestures.js";
import { Lens } from "./lens.js";

/** @import { Box } from "./lens.js" */
/** @import { Hands } from "./gestures.js" */

/**
 * Brings a map's frame to life, and returns its lens.
 * @param {HTMLElement} frame it holds a .glass, that a .sheet, and that a .drawing
 * @param {Box} whole what the sheet covers
 * @param {boolean} isThePage whether the wheel is the map's even before that has been clicked on
 * @param {[name: string, act: () => void]} home the button that brings the best part into sight
 * @param {Hands} hands
 */
export function view(frame, whole, isThePage, home, hands) {
  const lens = new Lens(find(".glass", frame), find(".sheet", frame), whole);
  frame.classList.add("moving");
  frame.append(
    make(
      "div",
      { className: "zoom" },
      iconButton("Zoom in", "M4 12h16M12 4v16", () => lens.zoom(zoomStep)),
      iconButton("Zoom out", "M4 12h16", () => lens.zoom(1 / zoomStep)),
      iconButton(home[0], "M12 6a6 6 0 100 12 6 6 0 100-12M12 2v6m0 8v6M2 12h6m8 0h6", home[1]),
    ),
  );
  watchPointers(lens, hands);
  watchWheel(lens, isThePage);
  watchKeys(lens);
  return lens;
}

/**
 * @param {string} name
 * @param {string} outline
 * @param {() => void} act
 */
function iconButton(name, outline, act) {
  const icon = shape("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, shape("path", { d: outline }));
  return Object.assign(button("", act, icon), { ariaLabel: name, title: name });
}
