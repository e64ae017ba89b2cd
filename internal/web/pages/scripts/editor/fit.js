// Finding a scan's grid from three cells that have been pointed out, with the numbers that are printed on them.
//
// Any three can be fitted by some skew, so every way of reading the numbers is tried. The true one needs little skew or
// turn, and has its cells' sides on the lines of the scan.

import { Grid, least } from "./grid.js";
import { transformed } from "./ground.js";
import { isTriangle, lieOf } from "./lie.js";
import { PrintedLines } from "./printed-lines.js";
import { staggerFrom } from "./regrid.js";

/** @import { Point } from "../lens.js" */
/** @import { Cell } from "./grid.js" */
/** @import { Attributes } from "./plan.js" */
/** @import { Scan } from "./scan.js" */

/** @typedef {{ onScan: Point, words: string }} Click */
/** @typedef {{ grid: Grid, toScan: DOMMatrix }} Fit */
/**
 * @typedef {object} Found
 * @property {Attributes} set the grid's
 * @property {Click[]} marks the clicks, each moved to the middle of its cell if the lines show where that is
 * @property {boolean} isOnLines whether the scan has lines under the grid's
 * @property {boolean} isStaggerSure whether the clicks tell which hexes are offset
 */

/** The least plainness that is taken for a printed line. */
const faintest = 0.3;

/**
 * Reads the two numbers on a cell, in the order in which they are printed. It gives null if there are not two.
 * @param {string} words as in 0816, 8.16 or H16
 * @returns {Cell | null}
 */
export function numbersIn(words) {
  const [, letters, number] =
    words
      .trim()
      .toUpperCase()
      .match(/^([A-Z]{1,2})\W*(\d{1,3})$/) ?? [];
  if (letters) return [[...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0), Number(number)];
  const runs = words.match(/\d+/g) ?? [];
  if (/[a-z]/i.test(words)) return null;
  if (runs.length === 2) return [Number(runs[0]), Number(runs[1])];
  if (runs.length !== 1 || runs[0].length < 3 || runs[0].length > 6) return null;
  const half = Math.ceil(runs[0].length / 2); // its first nought may have been left off
  return [Number(runs[0].slice(0, -half)), Number(runs[0].slice(-half))];
}

/**
 * Lays a grid on a scan by three clicks. It gives null if they are in a line, there or on the grid.
 * @param {Attributes} set the grid's
 * @param {Click[]} clicks
 * @returns {Fit | null}
 */
export function fitOf(set, clicks) {
  const grid = new Grid(set);
  const pins = clicks.map(({ onScan, words }) => {
    const numbers = numbersIn(words) ?? [0, 0];
    const [column, row] = set.row_first ? numbers.toReversed() : numbers;
    return {
      onScan,
      onMap: grid.centreOf([(column - grid.first[0]) * grid.step[0], (row - grid.first[1]) * grid.step[1]]),
    };
  });
  const isSound = isTriangle(pins.map((pin) => pin.onScan)) && isTriangle(pins.map((pin) => pin.onMap));
  const lie = isSound && lieOf(pins);
  return lie ? { grid, toScan: lie.inverse() } : null;
}

/**
 * Finds the grid that fits a scan best, and covers all of it that has cells. It gives null if none fits.
 * @param {Scan} scan
 * @param {"hex" | "square"} shape
 * @param {Click[]} clicks
 * @returns {Found | null}
 */
export function findGrid(scan, shape, clicks) {
  const fits = readings(shape).flatMap((set) => fitOf({ ...set, columns: 1, rows: 1 }, clicks) ?? []);
  const upright = fits.filter(
    ({ toScan: { a, b, c, d } }) => a * d > b * c && a > Math.abs(b) / 2 && d > Math.abs(c) / 2,
  );
  if (upright.length === 0) return null;
  const straightest = least(upright, skewOf);
  const likely = upright
    .filter((fit) => skewOf(fit) < skewOf(straightest) + 0.12)
    .map((fit) => snapped(scan, fit, clicks));
  const best = least(likely, ({ between }) => -between);
  const isOnLines = best.between > Math.max(faintest, best.atMarks * 0.45);
  // If the three are all in even columns, or all in odd, either stagger fits the lines. The wrong one needs a row more.
  const rivals = isOnLines
    ? likely.filter(({ between }) => between > best.between * 0.9)
    : [{ fit: straightest, marks: clicks }];
  const found = rivals.map(({ fit, marks }) => {
    const cells = cellsClicked(fit, marks);
    const staggers = new Set(cells.map((cell) => cell[fit.grid.top === "flat" ? 0 : 1] & 1));
    const set = trimmed(new PrintedLines(scan, fit), cells, isOnLines);
    return { set, marks, isOnLines, isStaggerSure: shape === "square" || staggers.size > 1 };
  });
  return least(found, ({ set }) => set.columns * set.rows);
}

/**
 * @param {Fit} fit
 * @param {Click[]} clicks
 */
function cellsClicked({ grid, toScan }, clicks) {
  return clicks.map(({ onScan }) => grid.cellAt(transformed(toScan.inverse(), onScan)));
}

/**
 * Moves each click to the very middle of its cell, and tells how plain the lines then are there, and in between.
 * @param {Scan} scan
 * @param {Fit} rough
 * @param {Click[]} clicks
 */
function snapped(scan, rough, clicks) {
  const cells = cellsClicked(rough, clicks);
  const marks = clicks.map(({ words }, i) => ({ words, onScan: new PrintedLines(scan, rough).trueCentreOf(cells[i]) }));
  const fit = fitOf(rough.grid.set, marks) ?? rough;
  const lines = new PrintedLines(scan, fit);
  const [across, down] = spansOf(cells).map((span) => spread(span, 20));
  const between = lines.plainness(across.flatMap((column) => down.map((row) => /** @type {Cell} */ ([column, row]))));
  return {
    fit,
    marks,
    between,
    atMarks: lines.plainness(cells.flatMap((cell) => [cell, ...fit.grid.neighboursOf(cell)])),
  };
}

/**
 * Gives the first and the last column of some cells, and then the same of their rows.
 * @param {Cell[]} cells
 */
function spansOf(cells) {
  return [0, 1].map((axis) => [Math.min, Math.max].map((furthest) => furthest(...cells.map((cell) => cell[axis]))));
}

/**
 * Lists some whole numbers that are spread evenly over a span.
 * @param {number[]} span
 * @param {number} most
 */
function spread([first, last], most) {
  return [...new Set(Array.from({ length: most }, (_, i) => Math.round(first + ((last - first) * i) / (most - 1))))];
}

/**
 * Lists every way in which cells may be laid out and numbered.
 * @param {"hex" | "square"} shape
 * @returns {Attributes[]}
 */
function readings(shape) {
  if (shape === "square") return [{ shape }];
  const ways = {
    top: ["flat", "pointy"],
    stagger: ["even", "odd"],
    row_first: [false, true],
    step: [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ],
  };
  return Object.entries(ways).reduce(
    (sets, [name, values]) => sets.flatMap((set) => values.map((value) => ({ ...set, [name]: value }))),
    /** @type {Attributes[]} */ ([{ shape }]),
  );
}

/**
 * Tells how far a fit is from only turning and scaling: 0 if not at all, and about 0.1 if by a tenth.
 * @param {Fit} fit
 */
function skewOf({ toScan: { a, b, c, d } }) {
  return (2 * Math.hypot(a - d, b + c)) / Math.hypot(a + d, b - c);
}

/**
 * Gives a grid its columns and rows: those between some cells, and those beyond for as far as the lines go on.
 * @param {PrintedLines} lines whose grid's first cell is numbered 1 and 1
 * @param {Cell[]} clicked
 * @param {boolean} isOnLines if not, they go on to the edges of the scan
 * @returns {Attributes}
 */
function trimmed(lines, clicked, isOnLines) {
  const { grid, scan } = lines;
  const spans = spansOf(clicked);
  const lowest = grid.top === "square" || !isOnLines ? 1 : 0;
  for (const axis of [0, 1]) {
    /** @type {(index: number) => Cell[]} */
    const lineOf = (index) =>
      spread(spans[1 - axis], 60).map((other) => (axis === 0 ? [index, other] : [other, index]));
    const usual = lines.plainness(spread(spans[axis], 10).flatMap(lineOf));
    /** @param {number} index of a column or a row */
    const hasCells = (index) =>
      1 + index * grid.step[axis] >= lowest &&
      (isOnLines
        ? lines.plainness(lineOf(index)) > usual * 0.3
        : lineOf(index).every((cell) => scan.has(lines.centreOf(cell))));
    while (hasCells(spans[axis][0] - 1)) spans[axis][0]--;
    while (hasCells(spans[axis][1] + 1)) spans[axis][1]++;
  }
  const [[left, right], [top, bottom]] = grid.top === "square" ? spans.map(([, end]) => [0, end]) : spans;
  const size = { columns: right - left + 1, rows: bottom - top + 1 };
  return { ...grid.set, ...size, first: grid.numbersOf([left, top]), stagger: staggerFrom(grid, [left, top]) };
}
