// Laying a scan under the map, and fitting the two together.

import { button, make } from "../dom.js";
import { showFailure } from "../messages.js";
import { hasFilesToSend } from "../sizes.js";
import { idCalled } from "./fields.js";
import { findGrid, fitOf, numbersIn } from "./fit.js";
import { Grid } from "./grid.js";
import { transformed } from "./ground.js";
import { alignmentBy, isTriangle, lieOf } from "./lie.js";
import { box, choice, labelled } from "./pane.js";
import { label, stroke, trace } from "./pens.js";
import { gridControls, staggerFrom, tidyGrid } from "./regrid.js";
import { given, newID, request } from "./server.js";

/** @import { Child } from "../dom.js" */
/** @import { Box, Point } from "../lens.js" */
/** @import { Scene, Tool } from "./board.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Click, Fit, Found } from "./fit.js" */
/** @import { Attributes } from "./plan.js" */
/** @import { Scan } from "./scan.js" */

/** The width at which a scan is shown while it is being fitted. */
const shownWidth = 2400;

export class ScanForm {
  /** What is being fitted: a new grid of some shape, or the places that there are. @type {"hex" | "square" | "places" | null} */
  #fitting = null;
  /** @type {Click[]} */
  #clicks = [];
  /** The grid that has been found, with any corrections. @type {Found | null} */
  #found = null;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** @returns {Child[]} */
  build() {
    const { ground, work } = this.editor;
    if (this.#fitting && ground.scan) return this.#fittingForm();
    const file = make("input", {
      type: "file",
      id: "scan-file",
      accept: ".png,.jpg,.jpeg",
      onchange: () => this.#lay(file),
    });
    file.setAttribute("data-most-mb", String(given.mostMB));
    const limits = `A PNG or a JPEG, of at most ${given.mostMB} MB and 100 million pixels. Every player is sent it, so it must show no secrets.`;
    if (!ground.scan) return [labelled("Lay a scan under the map", file, limits)];
    /** @type {(what: "hex" | "square" | "places", words: string) => HTMLElement} */
    const fit = (what, words) => choice(`fit-${what}`, false, () => this.#begin(what), words);
    const isBlank = ground.spots.size === 0 && !ground.grid;
    return [
      isBlank &&
        make("p", {}, "If it has a grid, fit one to it. If it has towns and roads, go to Towns and click on each."),
      make(
        "div",
        { className: "choices" },
        ...(isBlank
          ? [fit("hex", "Fit hexes"), fit("square", "Fit squares")]
          : [fit("places", "Line it up with the map")]),
      ),
      labelled("Another scan", file, limits),
      button("plain", () => work.do("Take the scan away", [{ sort: "picture", remove: true }]), "Take it away"),
    ];
  }

  /** @param {HTMLInputElement} input */
  async #lay(input) {
    const { work } = this.editor;
    if (!hasFilesToSend(input) || !(await work.settled())) return;
    try {
      work.take(await request("scan", { id: newID(), file: input.files?.[0], seen: work.state.stamp }));
    } catch (failure) {
      input.value = "";
      showFailure(/** @type {Error} */ (failure).message);
    }
  }

  /** @param {"hex" | "square" | "places" | null} what */
  #begin(what) {
    [this.#fitting, this.#clicks, this.#found] = [what, [], null];
    this.editor.retool();
  }

  /** @returns {Tool | null} */
  tool() {
    const { board, ground, pane } = this.editor;
    const { scan } = ground;
    if (!this.#fitting || !scan) return null;
    const zoom = shownWidth / scan.width;
    /** @type {Scene} */
    const scene = {
      whole: [0, 0, shownWidth, scan.height * zoom],
      draw: (pen, box, scale) => this.#draw(pen, scan, zoom, box, scale),
    };
    return {
      hint: "Click in the middle of three, far apart and not in a line. Drag to move the scan, and zoom in to be exact.",
      scene,
      tap: ([x, y]) => {
        const clicks = this.#clicks;
        /** @type {Point} */
        const onScan = [x / zoom, y / zoom];
        const away = clicks.map((click) => Math.hypot(click.onScan[0] - onScan[0], click.onScan[1] - onScan[1]));
        const nearest = away.indexOf(Math.min(...away));
        const index = clicks.length === 3 || away[nearest] * zoom < board.reach ? nearest : clicks.length;
        clicks[index] = { onScan, words: clicks[index]?.words ?? "" };
        this.#refit();
        pane.rebuild();
        document.getElementById(`click-${index}`)?.focus();
      },
    };
  }

  #refit() {
    const { ground, board, pane } = this.editor;
    const shape = this.#fitting;
    const isReady = this.#clicks.length === 3 && this.#clicks.every(({ words }) => numbersIn(words));
    this.#found =
      isReady && ground.scan && shape && shape !== "places" ? findGrid(ground.scan, shape, this.#clicks) : null;
    board.redraw();
    pane.refresh();
  }

  #fittingForm() {
    const isGrid = this.#fitting !== "places";
    const example = { hex: "0816", square: "H16", places: "its name or number" }[this.#fitting ?? "hex"];
    const boxes = this.#clicks.map((click, i) =>
      labelled(
        `${isGrid ? "Cell" : "Place"} ${i + 1}`,
        box("input", { id: `click-${i}`, value: click.words, placeholder: example }, (words) => {
          click.words = words;
          this.#refit();
        }),
      ),
    );
    const { fault, use } = this.#outcome();
    const ask = isGrid
      ? "Click on a cell near a corner, and type its number. Do the same near two other corners. If the cells have no numbers, count them: column, then row."
      : "Click where a place is on the scan, and type its name or number. Do the same for two more, far apart.";
    /** @param {Attributes} changed */
    const correct = (changed) => {
      const found = /** @type {Found} */ (this.#found);
      const old = new Grid(found.set);
      found.set = { ...old.set, ...changed };
      if (changed.first && !changed.step) {
        // The far edges stay, and so does every hex.
        const [across, down] = [0, 1].map((axis) => (old.first[axis] - changed.first[axis]) * old.step[axis]);
        const stagger = staggerFrom(old, [across, down]);
        Object.assign(found.set, { columns: old.columns + across, rows: old.rows + down, stagger });
      }
      this.editor.board.redraw();
      this.editor.pane.refresh();
    };
    const accept = () => {
      const outcome = this.#outcome(); // a box that has just been left may have changed it
      outcome.use?.();
      if (outcome.use) this.#begin(null);
    };
    return [
      make("p", {}, ask),
      ...boxes,
      fault && make("p", { className: "notice problem" }, fault),
      use &&
        isGrid &&
        make(
          "p",
          {},
          "The red grid should lie on the printed one, with the same numbers. Click again to move a mark, or correct it below.",
        ),
      make(
        "p",
        {},
        boxes.length === 3 &&
          Object.assign(button("", accept, isGrid ? "Use this grid" : "Line it up"), { id: "use-fit" }),
        " ",
        button("plain", () => this.#begin(null), "Cancel"),
      ),
      ...(this.#found ? gridControls(this.#found.set, correct) : []),
    ];
  }

  /** @returns {{ fault?: string, use?: () => void }} */
  #outcome() {
    const clicks = this.#clicks;
    const inALine = "Those three are too nearly in a line. Click on one that is far from it.";
    if (this.#fitting === "places") return this.#aligning(inALine);
    const unread = clicks.find(({ words }) => words && !numbersIn(words));
    if (unread) return { fault: `“${unread.words}” is not a column and a row. Write it as 0816, as 8 16, or as H16.` };
    if (clicks.length < 3 || clicks.some(({ words }) => !words)) return {};
    const fit = this.#fit();
    if (!fit)
      return {
        fault: isTriangle(clicks.map((click) => click.onScan))
          ? "No grid has those three numbers there. Check them, and that the scan is the right way up."
          : inALine,
      };
    if (fit.grid.fault) return { fault: fit.grid.fault };
    let fault = "";
    if (!this.#found?.isOnLines) {
      fault = "Warden cannot make out any lines under this grid. Check the three numbers, and its size and stagger.";
    } else if (!this.#found.isStaggerSure) {
      const line = fit.grid.top === "flat" ? "column" : "row";
      fault = `Those three do not show the stagger. Check a number in the next ${line}, and change it if need be.`;
    }
    return { fault, use: () => this.#useGrid(fit) };
  }

  #fit() {
    return this.#found && fitOf(this.#found.set, this.#found.marks);
  }

  /** @param {Fit} fit */
  #useGrid(fit) {
    const grid = new Grid(tidyGrid(fit.grid.set));
    const places = grid.cells().map((cell) => ({ id: grid.idOf(cell), at: grid.centreOf(cell) }));
    this.editor.work.do("Fit a grid", [
      { sort: "grid", set: grid.set },
      ...places.map(({ id }) => ({ sort: "place", id })),
      { sort: "picture", set: { align: alignmentBy(fit.toScan.inverse(), places) } },
    ]);
    this.editor.mapTab.job = "paint";
  }

  /** @param {string} inALine */
  #aligning(inALine) {
    const { plan, ground, work } = this.editor;
    try {
      const marks = this.#clicks
        .filter(({ words }) => words)
        .map(({ onScan, words }) => ({ id: idCalled(plan, "place", words.trim()), onScan }));
      if (marks.length < 3) return {};
      const pins = marks.map(({ id, onScan }) => ({ onScan, onMap: ground.pointOf(id) }));
      if (!lieOf(pins) || !isTriangle(pins.map((pin) => pin.onScan)) || !isTriangle(pins.map((pin) => pin.onMap)))
        return { fault: inALine };
      const align = Object.fromEntries(marks.map(({ id, onScan }) => [id, onScan.map(Math.round)]));
      return {
        use: () => work.do("Line up the scan", [...ground.fixLooseTowns(), { sort: "picture", set: { align } }]),
      };
    } catch (failure) {
      return { fault: /** @type {Error} */ (failure).message };
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Scan} scan
   * @param {number} zoom the board's pixels to the scan's
   * @param {Box} box
   * @param {number} scale
   */
  #draw(pen, scan, zoom, [left, top, width, height], scale) {
    const red = "#d01818";
    pen.drawImage(scan.image, 0, 0, scan.width * zoom, scan.height * zoom);
    const fit = this.#fit();
    const toBoard = new DOMMatrix().scale(zoom).multiply(fit?.toScan);
    const cellSize = Math.hypot(toBoard.a, toBoard.b) * 60;
    for (const cell of fit && !fit.grid.fault ? fit.grid.cells() : []) {
      const { grid } = /** @type {Fit} */ (fit);
      const [x, y] = transformed(toBoard, grid.centreOf(cell));
      if (x < left - cellSize || x > left + width + cellSize || y < top - cellSize || y > top + height + cellSize)
        continue;
      const corners = grid.cornersAbout(grid.centreOf(cell)).map((corner) => transformed(toBoard, corner));
      stroke(pen, trace(new Path2D(), [...corners, corners[0]]), red, 1 / scale);
      if (cellSize * scale > 36) label(pen, grid.idOf(cell), [x, y + cellSize / 3], 11 / scale, red);
    }
    (this.#found?.marks ?? this.#clicks).forEach(({ onScan }, i) => {
      const [x, y, arm] = [onScan[0] * zoom, onScan[1] * zoom, 12 / scale];
      stroke(pen, new Path2D(`M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`), "#0050d0", 2 / scale);
      label(pen, String(i + 1), [x + arm, y - arm / 2], 18 / scale, "#0050d0");
    });
  }
}
