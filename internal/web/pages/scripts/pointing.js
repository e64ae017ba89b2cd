// What a tap on a commander's map does, and the few words over the map that say what has come of it.

import { drawOrders } from "./arrows.js";
import { button, fill, make } from "./dom.js";
import { accountOf, arrivalOf } from "./wording.js";

/** @import { Chart, Hit } from "./chart.js" */
/** @import { Command } from "./command.js" */
/** @import { Unit } from "./planning.js" */

/**
 * Lets orders be given on a map, and returns what brings their drawing up to date.
 * @param {Chart} chart
 * @param {Command} command
 * @param {() => boolean} isLookingBack at an earlier map, on which a tap only tells
 */
export function pointAtChart(chart, command, isLookingBack) {
  const hint = make("p", { className: "hint", role: "status" });
  const instead = make("div", { className: "instead" });
  const undo = button("plain undo", () => command.sheet.undo(), "Undo");
  chart.lens.glass.after(hint, instead, undo);
  const justTell = chart.onTap;

  /**
   * Makes a button that sends a unit to a place, for a tap that could have meant that but was taken otherwise.
   * @param {Unit} unit
   * @param {string} place
   */
  const sendButton = (unit, place) => {
    const send = () => {
      chart.tell("");
      if (command.unit !== unit) command.select(unit);
      command.pointAt(place);
    };
    return button("plain", send, `Send ${unit.name} to ${chart.nameOf(place)}`);
  };

  /**
   * Chooses the first of a counter's units or, if one of them is chosen, the next.
   * @param {Unit[]} units
   * @param {string} place the one under the finger
   */
  const choose = (units, place) => {
    const before = command.unit;
    const mayHaveMeantPlace = before && place && place !== before.place && command.formForTaps && !command.isDrawing;
    const unit = units[before ? (units.indexOf(before) + 1) % units.length : 0];
    chart.closeIn(unit.place); // first, while the page need not be laid out again to be measured
    command.select(unit);
    if (mayHaveMeantPlace) fill(instead, sendButton(before, place));
  };

  chart.onTap = (/** @type {Hit} */ hit) => {
    if (isLookingBack()) return justTell(hit);
    const { unit } = command;
    const takesPlace = unit && command.formForTaps;
    // With a unit in hand, only the label of another of his is more likely to be meant than the place beneath it.
    const labelsAnother = unit && hit.labelled?.units?.includes(unit.id) === false;
    const mark = hit.mark ?? (takesPlace && !labelsAnother ? undefined : (hit.labelled ?? hit.nearMark));
    const units = (mark?.units ?? []).flatMap((id) => command.units.get(id) ?? []);
    const place = hit.mark?.place ?? hit.place; // a counter that stands beside its place may be nearer to another
    chart.tell("");
    if (command.awaitsPlace && place) command.pointAt(place);
    else if (units.length > 0) choose(units, place);
    else if (!unit || !takesPlace) justTell(hit);
    else if (mark && !mark.units) chart.tell(mark.place, mark, sendButton(unit, mark.place));
    else if (place && (place !== unit.place || command.isDrawing)) command.pointAt(place);
    else command.select(undefined);
  };

  let shownFor = command.unit;
  return () => {
    if (shownFor !== command.unit || command.isDrawing) fill(instead);
    shownFor = command.unit;
    undo.hidden = !command.unit || !command.sheet.canUndo;
    drawOrders(chart, command);
    const { words, isWrong } = hintOf(chart, command);
    hint.hidden = isLookingBack();
    hint.classList.toggle("wrong", isWrong);
    if (hint.textContent !== words) hint.textContent = words;
  };
}

/**
 * @param {Chart} chart
 * @param {Command} command
 */
function hintOf(chart, command) {
  const { unit, picking } = command;
  const say = (/** @type {string} */ words, isWrong = false) => ({ words, isWrong });
  if (!unit) return say(command.sheet.text || command.units.size === 0 ? "" : "Tap one of your counters.");
  if (picking) return say(`${unit.name}, ${picking.label.toLowerCase()}: tap the place.`);
  if (command.awaitsPlace) return say(`${unit.name}, ${command.order?.form.label.toLowerCase()}: tap the place.`);
  const { state, words, more } = accountOf(command, unit, (place) => chart.nameOf(place));
  if (state === "unfinished") return say(more[0], true);
  if (state === "refused" || state === "doubt") return say(`${unit.name}. ${words}`, true);
  if (state === "waiting") return say(`${unit.name}: ${words}`);
  if (state === "ordered") return say(`${unit.name}: ${words}${arrivalOf(command, unit)}`);
  const reach = command.exchange.reaches.get(unit.id)?.words ?? "";
  return say(`${unit.name}. ${reach || (command.formForTaps ? "Tap where it should go." : "Choose its order.")}`);
}
