// A control for an attribute or an option, by the type that the ruleset declares.

import { make } from "../dom.js";
import { showFailure } from "../messages.js";
import { box, folded, labelled, menu, tick } from "./pane.js";
import { several, spaced } from "./plan.js";

/** @import { Editor } from "./editor.js" */
/** @import { Attributes, Plan, Thing } from "./plan.js" */
/** @import { Field } from "./server.js" */

const sortsOfThings = ["side", "commander", "unit", "place"];

/**
 * Makes the controls for some attributes of a thing. Those that are seldom set, and have not been, are folded away.
 * @param {Editor} editor
 * @param {Thing} thing
 * @param {Field[]} fields
 * @param {(set: Attributes) => void} [take] by default, the attribute is just set
 */
export function formOf(editor, thing, fields, take) {
  const prefix = thing.sort === "side" || thing.sort === "commander" ? `${thing.sort}-${thing.id}` : thing.sort;
  /** @param {Field} field */
  const row = (field) =>
    rowOf(editor, `${prefix}-${field.name}`, field, thing, (value) => {
      const set = { [field.name]: value };
      const isSetting = thing.id === "";
      if (!isSetting && !editor.plan.has(thing) && thing.sort !== "link") return; // it has gone meanwhile
      if (take) take(set);
      else editor.work.do(`Change ${spaced(field.name).toLowerCase()}`, [{ sort: thing.sort, id: thing.id, set }]);
    });
  const isShown = (/** @type {Field} */ field) =>
    field.isUsual || (field.name in thing.set && !/^[xy]$/.test(field.name));
  const rest = fields.filter((field) => !isShown(field));
  const more = rest.length > 0 && folded(`${prefix}-more`, "More", ...rest.map(row), idRow(editor, prefix, thing));
  return [...fields.filter(isShown).map(row), more];
}

/**
 * @param {Editor} editor
 * @param {string} prefix
 * @param {Thing} thing
 */
function idRow(editor, prefix, thing) {
  const isCell = thing.sort === "place" && editor.ground.spots.get(thing.id)?.cell;
  if (!["side", "commander", "place"].includes(thing.sort) || isCell) return null;
  const input = box("input", { id: `${prefix}-id`, value: thing.id }, async (words) => {
    const id = words.trim();
    await editor.work.doAndWait("Change an id", [{ sort: thing.sort, rename: { [thing.id]: id } }]);
    if (editor.chosen === thing) editor.choose(editor.plan.find(thing.sort, id));
  });
  return labelled("Id", input, "What files and commands call it: letters, digits and _.");
}

/**
 * @param {Editor} editor
 * @param {string} id
 * @param {Field} field
 * @param {Thing} thing
 * @param {(value: any) => void} take is given null to leave it unsaid
 */
function rowOf(editor, id, field, thing, take) {
  const isPlain = ["name", "kind", "side", "commander"].includes(field.name);
  // The rules' own examples are written as in a file.
  const explanation = isPlain ? "" : field.description.replace(/\{ | \}|"/g, "");
  if (field.type !== "flag")
    return labelled(spaced(field.name), controlOf(editor, id, field, thing, take), explanation);
  const usual = field.default === true;
  const control = tick(id, spaced(field.name), thing.set[field.name] ?? usual, (is) => take(is === usual ? null : is));
  return make("div", { className: "entry flagged" }, control, make("small", {}, explanation));
}

/**
 * @param {Editor} editor
 * @param {string} id
 * @param {Field} field
 * @param {Thing} thing
 * @param {(value: any) => void} take
 * @returns {HTMLElement}
 */
function controlOf(editor, id, field, thing, take) {
  const { plan } = editor;
  const value = thing.set[field.name];
  const isList = field.type.startsWith("list of ");
  const options = optionsOf(plan, field, thing);
  if (options && isList) {
    const held = several(value);
    const ticks = options.map(([one, words]) =>
      tick(`${id}-${one}`, words, held.includes(one), (is) => {
        const list = [...held.filter((other) => other !== one), ...(is ? [one] : [])];
        take(list.length > 0 || several(field.default).length > 0 ? list : null);
      }),
    );
    return make("span", { id }, ...ticks);
  }
  if (options) {
    const unsaid = field.default === undefined ? "" : `${spaced(field.default)} (as usual)`;
    return menu(id, [["", unsaid], ...options], String(value ?? ""), (chosen) => take(chosen || null));
  }
  if (field.name === "colour" && thing.sort === "side") {
    return box("input", { id, type: "color", value: editor.colourOf(thing.id) }, take);
  }
  if (field.name === "briefing" || String(value).includes("\n")) {
    // A text of several lines that ends in a line end is written as it reads.
    const tidy = (/** @type {string} */ words) => (words.includes("\n") ? `${words}\n` : words || null);
    return box("textarea", { id, rows: 3, value: String(value ?? "").trimEnd() }, (words) => take(tidy(words.trim())));
  }
  const [shown, placeholder] = [value, field.default].map((one) => inWords(plan, field.type, one));
  const type = field.type === "time" ? "time" : "text";
  const inputMode = field.type.endsWith("number") && !isList ? "decimal" : "text";
  const input = box("input", { id, type, inputMode, value: shown, placeholder }, (words) => {
    try {
      take(fromWords(plan, field.type, words.trim()));
    } catch (failure) {
      const owner = thing.id ? `${plan.nameOf(thing.sort, thing.id)}, ` : "";
      showFailure(`${owner}${spaced(field.name)}: ${/** @type {Error} */ (failure).message}`);
      input.value = shown;
    }
  });
  return input;
}

/**
 * Lists what a field can be, unless that is anything, or too much to list.
 * @param {Plan} plan
 * @param {Field} field
 * @param {Thing} owner
 * @returns {[string, string][] | undefined}
 */
function optionsOf(plan, field, owner) {
  const sort = field.type.replace("list of ", "");
  if (field.choices && sort === "text") return field.choices.map((one) => [one, spaced(one)]);
  if (!["side", "commander", "unit", "list of side", "list of commander"].includes(field.type)) return undefined;
  const isOwn = (/** @type {Thing} */ { set }) => sort === "side" || !owner.set.side || set.side === owner.set.side;
  const others = plan.all(sort).filter((thing) => thing !== owner);
  return [...others.filter(isOwn), ...others.filter((thing) => !isOwn(thing) && field.name !== "commander")].map(
    (thing) => [
      thing.id,
      plan.nameOf(sort, thing.id) + (isOwn(thing) ? "" : ` (${plan.nameOf("side", thing.set.side)})`),
    ],
  );
}

/**
 * Writes a value as it is typed.
 * @param {Plan} plan
 * @param {string} type
 * @param {any} value
 * @returns {string}
 */
function inWords(plan, type, value) {
  if (value === undefined || value === null) return "";
  if (Array.isArray(value)) {
    const items = value.map((item) => inWords(plan, type.replace("list of ", ""), item));
    return items.some((item) => item.includes(",")) ? `${items.join("; ")};` : items.join(", ");
  }
  if (typeof value === "object") {
    return Object.entries(value)
      .map(([name, one]) => `${name} = ${inWords(plan, "any", one)}`)
      .join(", ");
  }
  if (type === "time" && typeof value === "number")
    return new Date(Math.round(value * 3_600_000)).toISOString().slice(11, 16);
  return sortsOfThings.includes(type) ? plan.nameOf(type, value) : String(value);
}

/**
 * Reads what inWords writes. It throws an Error that says what is wrong.
 * @param {Plan} plan
 * @param {string} type
 * @param {string} words
 * @returns {any}
 */
function fromWords(plan, type, words) {
  const items = () => words.split(words.includes(";") ? ";" : ",").flatMap((item) => item.trim() || []);
  if (words === "") return null;
  if (type.startsWith("list of ")) return items().map((item) => fromWords(plan, type.replace("list of ", ""), item));
  if (type.startsWith("record")) {
    const pairs = items().map((item) => item.split("=").map((part) => part.trim()));
    if (pairs.some((pair) => pair.length !== 2 || !pair[0]))
      throw new Error("Write it as NAME = VALUE, with commas between several.");
    return Object.fromEntries(pairs.map(([name, one]) => [name, fromWords(plan, "any", one)]));
  }
  if (type === "time") return Number(words.slice(0, 2)) + Number(words.slice(3, 5)) / 60;
  if (sortsOfThings.includes(type)) return idCalled(plan, type, words);
  if (type === "any") return /^-?\d+(\.\d+)?$/.test(words) ? Number(words) : words;
  return type.endsWith("number") ? numberIn(words, type === "whole number") : words;
}

/**
 * Reads a number as a spreadsheet's cell is read. It throws an Error that says what is wrong.
 * @param {string} words
 * @param {boolean} isWhole
 */
export function numberIn(words, isWhole) {
  const digits = words.replace(/\s/g, "");
  if (/^-?[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) {
    throw new Error(`${words} could be two numbers. Write it with no mark between the thousands.`);
  }
  if (!(isWhole ? /^-?\d{1,12}$/ : /^-?(\d{1,9}([.,]\d{1,6})?|[.,]\d{1,6})$/).test(digits)) {
    throw new Error(`“${words}” is not a ${isWhole ? "whole " : ""}number.`);
  }
  return Number(digits.replace(",", "."));
}

/**
 * Finds the one thing that has an id or a name. It throws an Error if there is none, or there are several.
 * @param {Plan} plan
 * @param {string} sort
 * @param {string} words
 */
export function idCalled(plan, sort, words) {
  const isIt = (/** @type {unknown} */ name) => words.localeCompare(String(name), "en", { sensitivity: "base" }) === 0;
  if (plan.find(sort, words)) return words;
  const found = plan.all(sort).filter(({ id, set }) => [id, ...several(set.name), ...several(set.aliases)].some(isIt));
  if (found.length === 1) return found[0].id;
  if (found.length === 0) throw new Error(`No ${sort} is called “${words}”.`);
  throw new Error(`“${words}” could be ${found.map(({ id }) => id).join(" or ")}. Type one of those.`);
}
