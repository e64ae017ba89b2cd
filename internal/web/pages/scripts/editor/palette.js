// What can be painted and drawn, from the attributes that the ruleset declares for places and links.

import { spaced } from "./plan.js";
import { rules } from "./server.js";

/** @import { Looks } from "./looks.js" */
/** @import { Field } from "./server.js" */

/**
 * One value of one attribute.
 * @typedef {object} Brush
 * @property {Field} field
 * @property {any} value for a list, one item; null for none
 * @property {string} label
 * @property {string} [tint] its colour in the editor, if the ruleset's drawing does not tell it from the others
 */
/**
 * A brush for links. It runs through cells, or along their sides, or across what runs along them.
 * @typedef {Brush & { runs: "through" | "along" | "across", isBridge?: boolean }} Line
 */

const tints = ["#7b4fa3", "#1f8a8a", "#c2571a", "#b0306a", "#5d7a1f", "#3558a8", "#8a6d1f", "#555"];
const unpainted = ["name", "aliases", "x", "y", "note"];

export class Palette {
  /** The attributes of places that can be painted. */
  fields = rules.fields.place.filter(
    ({ name, type, choices }) => !unpainted.includes(name) && (choices || /^(flag|side|(whole )?number)$/.test(type)),
  );
  /** For the choices and the flags of places. @type {Brush[]} */
  brushes = this.fields.flatMap(brushesOf);
  /** @type {Line[]} */
  lines = rules.fields.link.flatMap(brushesOf).map((brush) => ({ ...brush, runs: "through" }));
  #tintsGiven = 0;

  /**
   * Finds how each is drawn, and so which way each line runs.
   * @param {Looks} looks
   */
  async study(looks) {
    const lookOf = (/** @type {string} */ sort, /** @type {Brush[]} */ ...brushes) =>
      looks.of(sort, Object.fromEntries(brushes.map((brush) => [brush.field.name, valueFrom(brush)])));
    for (const brush of this.brushes) lookOf("place", brush);
    for (const line of this.lines) lookOf("link", line);
    lookOf("place");
    lookOf("link");
    await looks.learn();
    const water = this.lines.find((line) => lookOf("link", line).border?.length);
    for (const line of water ? this.lines : []) lookOf("link", line, /** @type {Line} */ (water));
    await looks.learn();

    const seen = new Set([JSON.stringify(lookOf("place"))]);
    for (const brush of this.brushes) {
      const look = JSON.stringify(lookOf("place", brush));
      if (seen.has(look) && brush.field.isUsual && brush.value !== brush.field.default) brush.tint = this.#nextTint();
      seen.add(look);
    }
    for (const line of this.lines) {
      const crossing = water && lookOf("link", line, water).border?.[0];
      const isPlain = JSON.stringify(lookOf("link", line)) === JSON.stringify(lookOf("link"));
      if (lookOf("link", line).border?.length) line.runs = "along";
      else if (isPlain && (crossing === "bridge" || crossing === "ford")) line.runs = "across";
      else if (isPlain && line.value !== line.field.default) line.tint = this.#nextTint();
      line.isBridge = line.runs === "across" && crossing === "bridge";
    }
  }

  #nextTint() {
    return tints[this.#tintsGiven++ % tints.length];
  }
}

/**
 * @param {Field} field
 * @returns {Brush[]}
 */
function brushesOf(field) {
  if (field.type === "flag") return [{ field, value: field.default !== true, label: flagLabel(field) }];
  return (field.choices ?? []).map((value) => ({ field, value, label: spaced(value) }));
}

/** @param {Field} field */
function flagLabel({ name, default: usual }) {
  return spaced(usual === true ? `not ${name}` : name);
}

/**
 * Gives what a brush sets its attribute to, where that has no value yet. What is the default is left unsaid.
 * @param {Brush} brush
 */
export function valueFrom({ field, value }) {
  if (value === null || value === (field.default ?? (field.type.endsWith("number") ? 0 : null))) return null;
  return field.type.startsWith("list") ? [value] : value;
}

/**
 * Reports whether some attributes have a brush's value.
 * @param {Record<string, any>} set
 * @param {Brush} brush
 */
export function bears(set, { field, value }) {
  const held = set[field.name];
  return Array.isArray(held) ? held.includes(value) : held === value;
}
