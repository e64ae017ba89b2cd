// Words for what a unit will do, from the server's last reply and from the changes that it has yet to see.

import { itemsOf, noOrders, takesPlaces, wayOf } from "./planning.js";

/** @import { Command } from "./command.js" */
/** @import { Palette, Unit } from "./planning.js" */
/** @import { Waiting } from "./sheet.js" */

/**
 * @typedef {object} Account
 * @property {string} state that of an Intent, "waiting" to be checked, "unfinished", or "unheard" of since it was sent
 * @property {string} words its orders
 * @property {string[]} more what is wrong with them, and what is expected of them
 */

/** @type {Record<string, string>} */
const leads = { standing: "Standing order: ", doubt: "In doubt: ", refused: "Refused: " };

/**
 * @param {Command} command
 * @param {Unit} unit
 * @param {(place: string) => string} nameOf
 * @returns {Account}
 */
export function accountOf(command, unit, nameOf) {
  const changes = command.changesOf(unit);
  const problems = changes.flatMap((change) => change.problem ?? []);
  if (changes.length > 0) {
    const orders = command.ordersOf(unit).map(({ form, set }) => {
      const [first, way] = [form.arguments[0], wayOf(form)];
      const places = takesPlaces(first) ? [...itemsOf(way && set[way.name]), ...itemsOf(set[first.name])] : [];
      return [form.label, ...places.map(nameOf)].join(" → ");
    });
    const words = orders.join("; ") || command.palette.noOrders;
    if (problems.length > 0) return { state: "unfinished", words: `Not finished: ${words}`, more: problems };
    return { state: "waiting", words, more: [] };
  }
  const intent = command.intentOf(unit);
  if (unit.unheard && (intent?.state === "idle" || intent?.state === "standing")) {
    return { state: "unheard", words: unit.unheard, more: [`When last heard of: ${intent.words}`] };
  }
  if (!intent || intent.state === "idle") return { state: "idle", words: command.palette.noOrders, more: [] };
  const more = [...(intent.remarks ?? []), intent.course?.words ?? ""].filter(Boolean);
  if (unit.unheard && intent.course) more.push(`It may have moved on by then. ${unit.unheard}`);
  return { state: intent.state, words: (leads[intent.state] ?? "") + intent.words, more };
}

/**
 * Gives the words that follow a unit's orders to say when it should arrive, or "".
 * @param {Command} command
 * @param {Unit} unit
 */
export function arrivalOf(command, unit) {
  const arrives = command.intentOf(unit)?.course?.arrives;
  return arrives ? ` · ${unit.unheard ? "perhaps " : ""}there ${arrives}` : "";
}

/**
 * Words a change as well as can be done without the server.
 * @param {Waiting} change
 * @param {Palette | null} palette
 */
export function describeChange({ unit, order, set }, palette) {
  const name = palette?.units.find(({ id }) => id === unit)?.name ?? unit;
  const verb = order === noOrders ? "no orders" : order.replaceAll("_", " ");
  const details = Object.entries(set).map(([key, typed]) => `${key.replaceAll("_", " ")} ${typed}`);
  return [name && `${name}:`, verb, details.join(", ")].filter(Boolean).join(" ");
}
