// The list of a commander's units with what each will do, and of his letters and diplomacy.

import { button, fill, find, make } from "./dom.js";
import { areSame } from "./sheet.js";
import { accountOf, arrivalOf, describeChange } from "./wording.js";

/** @import { Command } from "./command.js" */
/** @import { Unit } from "./planning.js" */

/**
 * Sets the list up, and returns what brings it up to date.
 * @param {Command} command
 * @param {(place: string) => string} nameOf
 * @param {(unit: Unit) => void} onChoose
 */
export function unitList(command, nameOf, onChoose) {
  const { sheet, exchange, palette } = command;
  const rows = palette.units.map((unit) => unitRow(command, unit, nameOf, onChoose));
  const others = make("ul", { className: "units" });
  const revert = revertButton(command);
  fill(find("#units"), ...rows.map((row) => row.element));
  fill(find("#dealings"), others, palette.dealings.length > 0 && dealingsForm(command), revert.element);

  let shown = "";
  return () => {
    for (const row of rows) row.show();
    revert.show();
    const waiting = sheet.changes.filter((change) => !command.units.has(change.unit));
    const written = exchange.reply.others ?? [];
    if (shown === JSON.stringify([written, waiting])) return;
    shown = JSON.stringify([written, waiting]);
    fill(
      others,
      ...written.map((words) => make("li", { className: "other" }, words)),
      ...waiting.map((change) => {
        const drop = button("plain", () => sheet.drop(change), "Drop this");
        const problem = change.problem && make("p", { className: "owes" }, change.problem);
        return make(
          "li",
          { className: "other unfinished" },
          make("p", {}, describeChange(change, palette)),
          problem,
          drop,
        );
      }),
    );
  };
}

/**
 * @param {Command} command
 * @param {Unit} unit
 * @param {(place: string) => string} nameOf
 * @param {(unit: Unit) => void} onChoose
 */
function unitRow(command, unit, nameOf, onChoose) {
  const where = unit.place && make("small", {}, ` ${nameOf(unit.place)}`);
  const orders = make("span", {});
  const choose = button("unit", () => onChoose(unit), make("b", {}, unit.name), where, orders);
  choose.value = unit.id;
  choose.style.setProperty("--depth", String(unit.depth));
  const dropAll = () => {
    for (const change of command.changesOf(unit)) if (change.problem) command.sheet.drop(change);
  };
  const drop = button("plain", dropAll, "Drop this change");
  return {
    element: make("li", {}, choose, drop),
    show: () => {
      const { state, words, more } = accountOf(command, unit, nameOf);
      const isWrong = ["unfinished", "refused", "doubt"].includes(state);
      const arrival = ["ordered", "standing"].includes(state) ? arrivalOf(command, unit) : "";
      const text = isWrong ? [words, ...more].join(". ") : words + arrival;
      if (orders.textContent !== text) orders.textContent = text;
      choose.className = `unit ${state === "standing" ? "standing-order" : state}`;
      choose.ariaCurrent = String(unit === command.unit);
      drop.hidden = state !== "unfinished";
    },
  };
}

/**
 * Makes the button that throws his changes away, and then brings them back if that was a slip.
 * @param {Command} command
 */
function revertButton({ sheet, exchange }) {
  let hasReverted = false;
  const element = button("plain", () => {
    hasReverted = !hasReverted;
    if (hasReverted) sheet.revert(exchange.reply.stored);
    else sheet.undo();
  });
  return {
    element,
    show: () => {
      const { stored } = exchange.reply;
      const isAsSent = sheet.changes.length === 0 && areSame(stored, sheet.text);
      hasReverted &&= isAsSent && sheet.canUndo;
      const words = hasReverted ? "Bring my changes back" : "Go back to the orders that I sent";
      if (element.textContent !== words) element.textContent = words;
      element.hidden = !hasReverted && (stored === null || isAsSent);
    },
  };
}

/** @param {Command} command */
function dealingsForm({ palette, sheet }) {
  const option = (/** @type {string} */ value, /** @type {string} */ words) => make("option", { value }, words);
  const sides = palette.dealings[0].arguments[0].choices ?? [];
  const what = make("select", { ariaLabel: "What to do" }, ...palette.dealings.map((f) => option(f.name, f.label)));
  const side = make("select", { ariaLabel: "With which side" }, ...sides.map(({ id, name }) => option(id, name)));
  const add = () => sheet.choose(`with ${side.value}`, { unit: "", order: what.value, set: { side: side.value } });
  const form = make("div", { className: "bar" }, what, side, button("plain", add, "Add to my orders"));
  return make("details", {}, make("summary", {}, "Treat with another side"), form);
}
