// Changing a grid's size, shape or numbering, while all that is on it stays where it is.

import { button } from "../dom.js";
import { showFailure } from "../messages.js";
import { ask } from "../sending.js";
import { holeTool } from "./brush.js";
import { areNeighbours, Grid } from "./grid.js";
import { alignmentBy } from "./lie.js";
import { box, labelled, menu, tick } from "./pane.js";
import { counted, endsOf } from "./plan.js";

/** @import { Editor } from "./editor.js" */
/** @import { Cell } from "./grid.js" */
/** @import { Attributes, Edit } from "./plan.js" */

/**
 * Gives a grid's attributes with null for each that is as usual, or that it cannot have.
 * @param {Attributes} set
 * @returns {Attributes}
 */
export function tidyGrid({ shape, columns, rows, ...rest }) {
  /** @type {Attributes} */
  const usual = { top: "flat", stagger: "even", first: [1, 1], step: [1, 1], row_first: false };
  const said = Object.keys(usual).map((name) => {
    const isUsual = shape !== "hex" || String(rest[name] ?? usual[name]) === String(usual[name]);
    return [name, isUsual ? null : rest[name]];
  });
  return { shape, columns, rows, ...Object.fromEntries(said) };
}

/**
 * Makes the controls for the shape and the numbering of a grid.
 * @param {Attributes} set
 * @param {(changed: Attributes) => void} take
 */
export function gridControls(set, take) {
  const grid = new Grid(set);
  /** @type {(id: string, value: number, change: (number: number) => Attributes) => HTMLElement} */
  const number = (id, value, change) =>
    box("input", { id: `grid-${id}`, type: "number", min: "0", value: String(value) }, (words) =>
      take(change(Math.round(Number(words)))),
    );
  const size = [
    labelled(
      "Across",
      number("columns", grid.columns, (columns) => ({ columns })),
    ),
    labelled(
      "Down",
      number("rows", grid.rows, (rows) => ({ rows })),
    ),
  ];
  if (grid.top === "square") return size;
  const [lines, shift] = grid.top === "flat" ? ["column", "lower"] : ["row", "to the right"];
  const [first, step] = [grid.first, grid.step];
  return [
    ...size,
    labelled(
      "Tops",
      menu(
        "grid-top",
        [
          ["flat", "Flat"],
          ["pointy", "Pointed"],
        ],
        grid.top,
        (top) => take({ top }),
      ),
    ),
    labelled(
      "Stagger",
      menu(
        "grid-stagger",
        [
          ["even", `The second ${lines} is ${shift}`],
          ["odd", `The first ${lines} is ${shift}`],
        ],
        set.stagger ?? "even",
        (stagger) => take({ stagger }),
      ),
    ),
    labelled(
      "First column",
      number("first-column", first[0], (column) => ({ first: [column, first[1]] })),
    ),
    labelled(
      "First row",
      number("first-row", first[1], (row) => ({ first: [first[0], row] })),
      `The top left hex is then ${grid.idOf([0, 0])}.`,
    ),
    tick("grid-falls-across", "Numbers fall to the right", step[0] < 0, (is) =>
      take({ step: [is ? -1 : 1, step[1]], first: [grid.last[0], first[1]] }),
    ),
    tick("grid-falls-down", "Numbers fall downward", step[1] < 0, (is) =>
      take({ step: [step[0], is ? -1 : 1], first: [first[0], grid.last[1]] }),
    ),
    tick("grid-row-first", "The row comes before the column", Boolean(set.row_first), (is) => take({ row_first: is })),
  ];
}

export class GridForm {
  /** What has been changed on the form, and not yet on the map. @type {Attributes} */
  #changes = {};
  #isAtStart = false;
  #cutsHoles = false;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  tool() {
    return this.#cutsHoles ? holeTool(this.editor) : null;
  }

  build() {
    const { editor } = this;
    if (!editor.ground.grid) return [];
    const set = { ...editor.ground.grid.set, ...this.#changes };
    /** @param {Attributes} changed */
    const change = (changed) => {
      Object.assign(this.#changes, changed);
      editor.pane.refresh();
    };
    /** @param {boolean} is */
    const cutHoles = (is) => {
      this.#cutsHoles = is;
      editor.retool();
    };
    const shapes = /** @type {[string, string][]} */ (Object.entries({ hex: "Hexes", square: "Squares" }));
    return [
      tick("holes", "Cut cells out of the map", this.#cutsHoles, cutHoles),
      labelled(
        "Cells",
        menu("grid-shape", shapes, set.shape, (shape) => change({ shape })),
      ),
      ...gridControls(set, change),
      tick(
        "grid-at-start",
        "Add or take away at the left and the top",
        this.#isAtStart,
        (is) => (this.#isAtStart = is),
      ),
      Object.assign(
        button("", () => this.#apply(), "Change the grid"),
        { id: "regrid" },
      ),
    ];
  }

  /** Asks first, if anything would be lost. */
  async #apply() {
    const { editor } = this;
    const old = /** @type {Grid} */ (editor.ground.grid);
    const set = { ...old.set, ...this.#changes };
    /** @type {Cell} */
    const shift = this.#isAtStart ? [set.columns - old.columns, set.rows - old.rows] : [0, 0];
    const grid = new Grid(tidyGrid({ ...set, stagger: staggerFrom(new Grid(set), shift) }));
    if (grid.fault) return showFailure(grid.fault);
    const { edits, losses } = regridding(editor, old, grid, shift);
    if (losses && !(await ask(losses, "Change it all the same"))) return;
    this.#changes = {};
    await editor.work.doAndWait("Change the grid", edits);
    editor.board.showAll();
  }
}

/**
 * Gives the stagger that keeps a grid's hexes as they lie, when its top left moves by some columns and rows.
 * @param {Grid} grid
 * @param {Cell} shift
 */
export function staggerFrom({ top, shifted }, shift) {
  return (shifted + shift[top === "flat" ? 0 : 1]) & 1 ? "even" : "odd";
}

/**
 * Gives the edits that turn one grid into another, and says what they would lose.
 * @param {Editor} editor
 * @param {Grid} old
 * @param {Grid} grid
 * @param {Cell} shift how far each cell moves
 */
function regridding({ plan, ground }, old, grid, shift) {
  /** The new cell of each place that stays. @type {Map<string, Cell>} */
  const cells = new Map();
  const gone = [];
  for (const { thing, cell } of ground.spots.values()) {
    /** @type {Cell | undefined} */
    const moved = cell && [cell[0] + shift[0], cell[1] + shift[1]];
    if (moved && grid.has(moved)) cells.set(thing.id, moved);
    else if (moved) gone.push(thing);
  }
  const parted = plan.all("link").filter(({ id }) => {
    const [a, b] = endsOf(id).map((end) => cells.get(end));
    return a && b && !areNeighbours(grid.centreOf(a), grid.centreOf(b));
  });
  const added = grid.cells().filter(([column, row]) => !old.has([column - shift[0], row - shift[1]]));
  /** @type {Edit[]} */
  const edits = [
    ...[...parted, ...gone].map(({ sort, id }) => ({ sort, id, remove: true })),
    { sort: "grid", set: grid.set },
    { sort: "place", rename: Object.fromEntries([...cells].map(([id, cell]) => [id, grid.idOf(cell)])) },
    ...added.map((cell) => ({ sort: "place", id: grid.idOf(cell) })),
  ];
  if (plan.get("picture").align) {
    const kept = [...cells].map(([id, cell]) => ({ id: grid.idOf(cell), at: ground.pointOf(id) }));
    edits.push({ sort: "picture", set: { align: alignmentBy(ground.lie, kept) } });
  }
  const used = gone.filter(
    ({ id, set }) => Object.keys(set).length > 0 || plan.all("unit").some((unit) => unit.set.at === id),
  );
  const names = used.flatMap(({ set }) => set.name ?? []).slice(0, 8);
  const losses = [
    used.length > 0 && `This cuts off ${counted(used.length, "cell")} that you have drawn in.`,
    names.length > 0 && `Among them: ${names.join(", ")}.`,
    parted.length > 0 && `It breaks ${counted(parted.length, "line")} between cells that would no longer touch.`,
  ];
  return { edits, losses: losses.filter(Boolean).join(" ") };
}
