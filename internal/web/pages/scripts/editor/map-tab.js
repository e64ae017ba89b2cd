// The tab Map: its tools, the palette of each, and the form of whatever is chosen.

import { button, make } from "../dom.js";
import { showFailure } from "../messages.js";
import { holeTool, paintTool } from "./brush.js";
import { formOf, numberIn } from "./fields.js";
import { lineTool, nameOfLine } from "./lines.js";
import { valueFrom } from "./palette.js";
import { box, choice, folded, tick } from "./pane.js";
import { spaced } from "./plan.js";
import { GridForm } from "./regrid.js";
import { ScanForm } from "./scan-form.js";
import { sceneryTool } from "./scenery.js";
import { rules } from "./server.js";
import { nameTool, pointTool } from "./towns.js";

/** @import { Child } from "../dom.js" */
/** @import { Tool } from "./board.js" */
/** @import { Manner } from "./brush.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Brush, Line } from "./palette.js" */
/** @import { Field } from "./server.js" */

/** @typedef {"point" | "paint" | "lines" | "names" | "scenery" | "grid" | "scan"} Job */

export class MapTab {
  name = "Map";
  /** @type {Job} */
  job = "point";
  /** @type {Brush | undefined} */
  #brush;
  /** @type {Manner} */
  #paintManner = { reach: "brush", adds: false };
  /** What each attribute that is a number is painted with. @type {Map<Field, number>} */
  #numbers = new Map();
  /** @type {Line | null | undefined} */
  #line;
  #lineManner = { rubsOut: false, bridges: true };
  #scenery = "water";
  #cutsHoles = false;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.gridForm = new GridForm(editor);
    this.scanForm = new ScanForm(editor);
  }

  /** @returns {Tool} */
  tool() {
    const { editor } = this;
    this.#brush ??= editor.palette.brushes.find(({ field }) => field.isUsual);
    if (this.#line === undefined || (this.#line === null && editor.ground.grid)) this.#line = this.#lines()[0] ?? null;
    if (this.job === "paint" && this.#brush) return paintTool(editor, this.#brush, this.#paintManner);
    if (this.job === "paint") return { hint: "Choose what to paint with." };
    if (this.job === "lines" && (this.#line || !editor.ground.grid))
      return lineTool(editor, this.#line, this.#lineManner);
    if (this.job === "names") return nameTool(editor);
    if (this.job === "scenery") return sceneryTool(editor, this.#scenery);
    if (this.job === "grid" && this.#cutsHoles) return holeTool(editor);
    return (this.job === "scan" && this.scanForm.tool()) || pointTool(editor);
  }

  /**
   * Returns what makes a change to the tools, and takes up the one that results.
   * @param {() => void} change
   */
  #then(change) {
    return () => {
      change();
      this.editor.retool();
    };
  }

  /** @returns {Child[]} */
  build() {
    const hasGrid = Boolean(this.editor.ground.grid);
    /** @type {[Job, string, () => Child[]][]} */
    const jobs = [
      ["point", "Choose", () => this.#chosenForm()],
      ["paint", "Paint", () => this.#paintPalette()],
      ["lines", hasGrid ? "Lines" : "Roads", () => this.#linePalette()],
      [
        "names",
        hasGrid ? "Names" : "Towns",
        () => [make("p", {}, "To say more of a place, go to Choose and click on it.")],
      ],
      ["scenery", "Scenery", () => this.#sceneryPalette()],
      ["grid", "Grid", () => this.#gridForm()],
      ["scan", "Scan", () => this.scanForm.build()],
    ];
    const offered = jobs.filter(([job]) => job !== "grid" || hasGrid);
    const buttons = offered.map(([job, words]) =>
      choice(
        `job-${job}`,
        job === this.job,
        this.#then(() => (this.job = job)),
        words,
      ),
    );
    return [row("jobs", ...buttons), ...(jobs.find(([job]) => job === this.job)?.[2]() ?? [])];
  }

  #chosenForm() {
    const { editor } = this;
    const { chosen, plan, ground, work } = editor;
    if (!chosen || !["place", "link"].includes(chosen.sort)) {
      return [
        make("p", {}, "Click on a place or a road to see all that can be said of it."),
        make("p", { className: "faint" }, howToMove),
      ];
    }
    const name = plan.nameOf(chosen.sort, chosen.id);
    const remove = () => {
      const { lie } = ground;
      work.sketch([{ sort: chosen.sort, id: chosen.id, remove: true }]);
      work.do(`Remove ${name}`, editor.keepingScan(lie));
    };
    const isCell = Boolean(ground.spots.get(chosen.id)?.cell);
    const fields = rules.fields[chosen.sort].filter(({ name }) => !isCell || !/^[xy]$/.test(name));
    return [
      make("h2", {}, isCell && name !== chosen.id ? `${name} (${chosen.id})` : name),
      ...formOf(editor, chosen, fields),
      !isCell && Object.assign(button("plain", remove, "Remove it"), { id: "remove" }),
    ];
  }

  #paintPalette() {
    const manner = this.#paintManner;
    const { fields } = this.editor.palette;
    /** @type {[Manner["reach"], string][]} */
    const reaches = [
      ["brush", "Brush"],
      ["wide", "Wide brush"],
      ["fill", "Fill"],
      ["all", "Fill all alike"],
    ];
    const offered = reaches.filter(([reach]) => this.editor.ground.grid || reach === "brush" || reach === "all");
    const isList = (/** @type {Field} */ field) => field.type.startsWith("list");
    const usual = fields.filter((field) => field.isUsual).sort((a, b) => Number(isList(b)) - Number(isList(a)));
    const rest = fields.filter((field) => !field.isUsual);
    return [
      row(
        "",
        ...offered.map(([reach, words]) =>
          choice(
            `reach-${reach}`,
            manner.reach === reach,
            this.#then(() => (manner.reach = reach)),
            words,
          ),
        ),
      ),
      ...usual.flatMap((field) => this.#swatches(field)),
      rest.length > 0 && folded("more-paints", "More", ...rest.flatMap((field) => this.#swatches(field))),
    ];
  }

  /** @param {Field} field */
  #swatches(field) {
    const { plan, palette } = this.editor;
    const brushes = palette.brushes.filter((brush) => brush.field === field);
    const named = spaced(field.name).toLowerCase();
    for (const { id } of field.type === "side" ? plan.all("side") : []) {
      brushes.push({ field, value: id, label: plan.nameOf("side", id), tint: this.editor.colourOf(id) });
    }
    /** @type {(brush: Brush, id: string, words: string) => HTMLElement} */
    const swatch = (brush, id, words) => {
      const isHeld = this.#brush?.field === field && this.#brush.value === brush.value;
      return choice(
        `paint-${field.name}-${id}`,
        isHeld,
        this.#then(() => (this.#brush = brush)),
        this.#sample(brush),
        words,
      );
    };
    const swatches = brushes.map((brush) => swatch(brush, String(brush.value), brush.label));
    if (field.type.endsWith("number")) {
      const value = this.#numbers.get(field) ?? 1;
      swatches.push(
        this.#numberBox(field, value),
        swatch({ field, value, label: `${named} ${value}` }, "number", "Paint it"),
      );
    }
    const adds =
      field.type.startsWith("list") &&
      tick(`adds-${field.name}`, "Add to what is there", this.#paintManner.adds, (is) => (this.#paintManner.adds = is));
    return [
      make("h3", { title: field.description }, spaced(field.name)),
      row("", ...swatches, swatch({ field, value: null, label: `no ${named}` }, "none", "None"), adds),
      this.#brush?.field === field && make("small", {}, field.description),
    ];
  }

  /**
   * @param {Field} field
   * @param {number} value
   */
  #numberBox(field, value) {
    const properties = {
      id: `number-${field.name}`,
      value: String(value),
      ariaLabel: spaced(field.name),
      inputMode: "decimal",
    };
    const input = box("input", { ...properties, className: "short" }, () => {});
    // It is taken at each key, so that the very next stroke has it.
    input.oninput = () => {
      try {
        const number = numberIn(input.value, field.type === "whole number");
        this.#numbers.set(field, number);
        this.#brush = { field, value: number, label: `${spaced(field.name)} ${number}` };
        this.editor.retool();
      } catch (failure) {
        input.onchange = () => showFailure(/** @type {Error} */ (failure).message);
        return;
      }
      input.onchange = null;
    };
    return input;
  }

  /** @param {Brush} brush */
  #sample(brush) {
    const cover =
      brush.value !== null && this.editor.looks.of("place", { [brush.field.name]: valueFrom(brush) }).ground?.[0];
    const colour = brush.tint ?? (cover ? rules.signs[cover]?.fill || rules.signs[cover]?.wash : "");
    return colour ? dab(colour) : null;
  }

  /** Lists those that can be drawn, the roads first. Null is for a link that has nothing said of it. */
  #lines() {
    const { palette, ground } = this.editor;
    const order = ["through", "along", "across"];
    const lines = palette.lines.toSorted(
      (a, b) => Number(Boolean(a.tint)) - Number(Boolean(b.tint)) || order.indexOf(a.runs) - order.indexOf(b.runs),
    );
    return ground.grid || lines.some((line) => valueFrom(line) === null) ? lines : [...lines, null];
  }

  #linePalette() {
    const [manner, held] = [this.#lineManner, this.#line];
    const { palette, ground, board } = this.editor;
    const buttons = this.#lines().map((line) =>
      choice(
        `line-${line?.field.name}-${line?.value}`,
        line === held,
        this.#then(() => (this.#line = line)),
        line?.tint && dab(line.tint),
        line ? nameOfLine(line) : "Just join",
      ),
    );
    if (buttons.length === 0) return [make("p", {}, "These rules have nothing that runs between cells.")];
    /** @param {boolean} isAlong */
    const turn = (isAlong) => {
      if (held) held.runs = isAlong ? "along" : "through";
      board.redraw();
      this.editor.retool();
    };
    return [
      row("", ...buttons),
      held && make("p", {}, make("small", {}, held.field.description)),
      held?.tint && ground.grid && tick("runs-along", "It runs along the sides of cells", held.runs === "along", turn),
      palette.lines.some((line) => line.isBridge) &&
        tick("bridges", "Bridge the water wherever a road crosses it", manner.bridges, (is) => (manner.bridges = is)),
      tick("rub-out", "Rub out", manner.rubsOut, (is) => this.#then(() => (manner.rubsOut = is))()),
    ];
  }

  #sceneryPalette() {
    const kinds = ["water", "trees", "hills", "marsh", "name", "rub out"];
    const words = this.editor.ground.scan ? "With a scan, players are shown that in its place." : "";
    return [
      row(
        "",
        ...kinds.map((kind) =>
          choice(
            `scenery-${kind.replace(" ", "-")}`,
            kind === this.#scenery,
            this.#then(() => (this.#scenery = kind)),
            spaced(kind),
          ),
        ),
      ),
      make("p", {}, `Scenery dresses the map, and has no effect on play. ${words}`),
    ];
  }

  #gridForm() {
    const holes = tick("holes", "Cut cells out of the map", this.#cutsHoles, (is) =>
      this.#then(() => (this.#cutsHoles = is))(),
    );
    return [holes, ...this.gridForm.build()];
  }
}

const howToMove = "With any tool, the wheel zooms, and the right button or two fingers move the map.";

/**
 * @param {string} className
 * @param {...Child} children
 */
function row(className, ...children) {
  return make("div", { className: `choices ${className}` }, ...children);
}

/** @param {string} colour */
export function dab(colour) {
  const element = make("span", { className: "dab" });
  element.style.background = colour;
  return element;
}
