// The palette for links: what to draw, and whether to rub it out.

import { make } from "../dom.js";
import { lineTool, nameOfLine } from "./lines.js";
import { valueFrom } from "./palette.js";
import { choice, choices, dab, tick } from "./pane.js";

/** @import { Editor } from "./editor.js" */
/** @import { Manner } from "./lines.js" */
/** @import { Line } from "./palette.js" */

export class LineForm {
  /** Null only joins towns. @type {Line | null} */
  #held = null;
  /** @type {Manner} */
  #manner = { rubsOut: false, bridges: true };
  #hasChosen = false;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  tool() {
    const offered = this.#offered();
    if (!this.#hasChosen || !offered.includes(this.#held)) this.#held = offered[0] ?? null;
    return offered.length > 0 ? lineTool(this.editor, this.#held, this.#manner) : { hint: "" };
  }

  /** Lists the roads first, and last those that the ruleset does not draw. */
  #offered() {
    const { palette, ground } = this.editor;
    const rank = (/** @type {Line} */ line) => (line.tint ? 3 : ["through", "along", "across"].indexOf(line.runs));
    const lines = palette.lines.toSorted((a, b) => rank(a) - rank(b));
    return ground.grid || lines.some((line) => valueFrom(line) === null) ? lines : [...lines, null];
  }

  build() {
    const { editor } = this;
    const held = this.#held;
    const buttons = this.#offered().map((line) => this.#button(line));
    if (buttons.length === 0) return [make("p", {}, "These rules have nothing that runs between cells.")];
    /** @param {boolean} isAlong */
    const turn = (isAlong) => {
      if (held) held.runs = isAlong ? "along" : "through";
      editor.board.redraw();
      editor.retool();
    };
    return [
      choices(...buttons),
      held && make("p", {}, make("small", {}, held.field.description)),
      held?.tint &&
        editor.ground.grid &&
        tick("runs-along", "It runs along the sides of cells", held.runs === "along", turn),
      editor.palette.lines.some((line) => line.isBridge) &&
        this.#tick("bridges", "Bridge the water wherever a road crosses it"),
      this.#tick("rubsOut", "Rub out"),
    ];
  }

  /** @param {Line | null} line */
  #button(line) {
    const hold = () => {
      [this.#held, this.#hasChosen] = [line, true];
      this.editor.retool();
    };
    const id = line ? `line-${line.field.name}-${line.value}` : "line-join";
    return choice(id, line === this.#held, hold, line?.tint && dab(line.tint), line ? nameOfLine(line) : "Just join");
  }

  /**
   * @param {keyof Manner} name
   * @param {string} words
   */
  #tick(name, words) {
    return tick(name, words, this.#manner[name], (is) => {
      this.#manner[name] = is;
      this.editor.retool();
    });
  }
}
