// The palette for places: how paint is put on, and a swatch for each value of each attribute.

import { make } from "../dom.js";
import { showFailure } from "../messages.js";
import { paintTool } from "./brush.js";
import { numberIn } from "./fields.js";
import { valueFrom } from "./palette.js";
import { box, choice, choices, dab, folded, tick } from "./pane.js";
import { spaced } from "./plan.js";
import { rules } from "./server.js";

/** @import { Manner } from "./brush.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Brush } from "./palette.js" */
/** @import { Field } from "./server.js" */

/** @type {[Manner["reach"], string][]} */
const reaches = [
  ["brush", "Brush"],
  ["wide", "Wide brush"],
  ["fill", "Fill"],
  ["all", "Fill all alike"],
];

export class PaintForm {
  /** @type {Brush | undefined} */
  #held;
  /** @type {Manner} */
  #manner = { reach: "brush", adds: false };
  /** The one brush of each attribute that is a number, whose value is what is in its box. @type {Map<Field, Brush>} */
  #numbers = new Map();

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  tool() {
    this.#held ??= this.editor.palette.brushes.find(({ field }) => field.isUsual);
    return this.#held ? paintTool(this.editor, this.#held, this.#manner) : { hint: "Choose what to paint with." };
  }

  /** @param {Brush} brush */
  #hold(brush) {
    this.#held = brush;
    this.editor.retool();
  }

  build() {
    const { ground, palette } = this.editor;
    const isList = (/** @type {Field} */ field) => field.type.startsWith("list");
    const usual = palette.fields.filter((field) => field.isUsual).sort((a, b) => Number(isList(b)) - Number(isList(a)));
    const rest = palette.fields.filter((field) => !field.isUsual);
    const offered = reaches.filter(([reach]) => ground.grid || reach === "brush" || reach === "all");
    return [
      choices(...offered.map(([reach, words]) => this.#reachButton(reach, words))),
      ...usual.flatMap((field) => this.#swatches(field)),
      rest.length > 0 && folded("more-paints", "More", ...rest.flatMap((field) => this.#swatches(field))),
    ];
  }

  /**
   * @param {Manner["reach"]} reach
   * @param {string} words
   */
  #reachButton(reach, words) {
    const take = () => {
      this.#manner.reach = reach;
      this.editor.retool();
    };
    return choice(`reach-${reach}`, this.#manner.reach === reach, take, words);
  }

  /** @param {Field} field */
  #swatches(field) {
    const { plan, palette } = this.editor;
    const brushes = palette.brushes.filter((brush) => brush.field === field);
    for (const { id } of field.type === "side" ? plan.all("side") : []) {
      brushes.push({ field, value: id, label: plan.nameOf("side", id), tint: this.editor.colourOf(id) });
    }
    const swatches = brushes.map((brush) => this.#swatch(brush, String(brush.value), brush.label));
    if (field.type.endsWith("number")) {
      const brush = this.#numbers.get(field) ?? { field, value: 1, label: spaced(field.name) };
      this.#numbers.set(field, brush);
      swatches.push(this.#numberBox(brush), this.#swatch(brush, "number", "Paint it"));
    }
    swatches.push(this.#swatch({ field, value: null, label: `no ${spaced(field.name)}` }, "none", "None"));
    const setAdds = (/** @type {boolean} */ is) => Object.assign(this.#manner, { adds: is });
    const isList = field.type.startsWith("list");
    return [
      make("h3", { title: field.description }, spaced(field.name)),
      choices(...swatches, isList && tick(`adds-${field.name}`, "Add to what is there", this.#manner.adds, setAdds)),
      this.#held?.field === field && make("small", {}, field.description),
    ];
  }

  /**
   * @param {Brush} brush
   * @param {string} id
   * @param {string} words
   */
  #swatch(brush, id, words) {
    const { field, value, tint } = brush;
    const isHeld = this.#held?.field === field && this.#held.value === value;
    const cover = field.choices && this.editor.looks.of("place", { [field.name]: valueFrom(brush) }).ground?.[0];
    const colour = tint ?? (cover && value !== null ? rules.signs[cover]?.fill || rules.signs[cover]?.wash : "");
    return /** @type {HTMLElement} */ (
      choice(`paint-${field.name}-${id}`, isHeld, () => this.#hold(brush), colour && dab(colour), words)
    );
  }

  /** @param {Brush} brush */
  #numberBox(brush) {
    const { name, type } = brush.field;
    const properties = {
      id: `number-${name}`,
      value: String(brush.value),
      ariaLabel: spaced(name),
      className: "short",
    };
    let fault = "";
    const input = box("input", { ...properties, inputMode: "decimal" }, () => {
      if (fault) showFailure(`${fault} The brush has ${brush.value}.`);
    });
    // It is taken at each key, so that the very next stroke has it.
    input.oninput = () => {
      try {
        brush.value = numberIn(input.value, type === "whole number");
        fault = "";
        this.#hold(brush);
      } catch (failure) {
        fault = /** @type {Error} */ (failure).message;
      }
    };
    return input;
  }
}
