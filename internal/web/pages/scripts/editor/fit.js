// Finding a scan's grid from three cells that have been pointed out, with the numbers that are printed on them.
//
// Any three can be fitted by some skew, so every way of reading the numbers is tried. The true one needs little skew or
// turn, and has its cells' sides on the lines of the scan.

import { distance, midway } from "../gestures.js";
import { Grid, least } from "./grid.js";
import { transformed } from "./ground.js";
import { isTriangle, lieOf } from "./lie.js";
import { staggerFrom } from "./regrid.js";

/** @import { Point } from "../lens.js" */
/** @import { Cell } from "./grid.js" */
/** @import { Attributes } from "./plan.js" */
/** @import { Scan } from "./scan.js" */

/** @typedef {{ onScan: Point, words: string }} Click */
/** @typedef {{ grid: Grid, toScan: DOMMatrix }} Fit */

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
 * Gives the grid that fits a scan best, and covers all of it that has cells; or null if none fits.
 * @param {Scan} scan
 * @param {"hex" | "square"} shape
 * @param {Click[]} clicks
 * @returns {Attributes | null}
 */
export function findGrid(scan, shape, clicks) {
  const fits = readings(shape).flatMap((set) => fitOf({ ...set, columns: 1, rows: 1 }, clicks) ?? []);
  const upright = fits.filter(
    ({ toScan: { a, b, c, d } }) => a * d > b * c && a > Math.abs(b) / 2 && d > Math.abs(c) / 2,
  );
  if (upright.length === 0) return null;
  const leastSkew = Math.min(...upright.map(skewOf));
  const likely = upright.filter((fit) => skewOf(fit) < leastSkew + 0.12);
  const best = least(
    likely,
    (fit) => skewOf(fit) * 10 - mean(cellsOn(scan, fit, 300).map((cell) => sharpness(scan, fit, cell))),
  );
  return trimmed(scan, best, clicks);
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
 * Lists the cells whose centres are on the scan, whatever their numbers. Of more than some, it lists an even sample.
 * @param {Scan} scan
 * @param {Fit} fit
 * @param {number} most
 */
function cellsOn(scan, { grid, toScan }, most) {
  const lie = toScan.inverse();
  const corners = [0, 1, 2, 3].map((i) =>
    grid.cellAt(transformed(lie, [(i & 1) * scan.width, (i >> 1) * scan.height])),
  );
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const along = corners.map((cell) => cell[axis]);
    return [Math.min(...along), Math.max(...along)];
  });
  const stride = Math.ceil(Math.sqrt(((right - left + 1) * (bottom - top + 1)) / most)) | 1; // odd, to meet both staggers
  /** @type {Cell[]} */
  const cells = [];
  for (let column = left; column <= right; column += stride) {
    for (let row = top; row <= bottom; row += stride) cells.push([column, row]);
  }
  return cells.filter((cell) => scan.has(transformed(toScan, grid.centreOf(cell))));
}

/**
 * Tells how plainly the scan has lines on a cell's sides, in levels of brightness beyond those of its grain. It goes by
 * one of the fainter sides, since a cell just off the map shares some with those on it.
 * @param {Scan} scan
 * @param {Fit} fit
 * @param {Cell} cell
 */
function sharpness(scan, { grid, toScan }, cell) {
  const centre = grid.centreOf(cell);
  const corners = grid.cornersAbout(centre);
  /** @param {number} inset how far within the sides to look for a line */
  const linesAt = (inset) => {
    const sides = corners.map((corner, i) => {
      const next = corners[(i + 1) % corners.length];
      const middle = midway(corner, next);
      const outward = middle.map((length, axis) => (length - centre[axis]) / distance(centre, middle));
      const along = [midway(corner, middle), middle, midway(middle, next)];
      /** @param {number} out how far beyond the line */
      const brightness = (out) =>
        mean(
          along.map(([x, y]) =>
            scan.brightnessAt(transformed(toScan, [x + outward[0] * (out - inset), y + outward[1] * (out - inset)])),
          ),
        );
      const beside = [brightness(-8), brightness(8)];
      const on = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map(brightness);
      return Math.max(0, Math.min(...beside) - Math.min(...on), Math.max(...on) - Math.max(...beside));
    });
    return Math.min(40, sides.sort((a, b) => a - b)[1]);
  };
  return linesAt(0) - linesAt(14);
}

/**
 * Reports whether the scan has lines under those of a grid, in each quarter of it.
 * @param {Scan} scan
 * @param {Fit} fit
 */
export function liesOnLines(scan, fit) {
  const { columns, rows } = fit.grid;
  const all = fit.grid.cells();
  const sample = all.filter((_, i) => i % Math.ceil(all.length / 500) === 0);
  const quarters = [0, 1, 2, 3].map((quarter) => {
    const own = sample.filter(
      ([column, row]) => Number(2 * column >= columns) + 2 * Number(2 * row >= rows) === quarter,
    );
    return mean(own.map((cell) => sharpness(scan, fit, cell)));
  });
  return Math.min(...quarters) > Math.max(0.5, Math.max(...quarters) * 0.4);
}

/** @param {number[]} numbers */
function mean(numbers) {
  return numbers.reduce((sum, one) => sum + one, 0) / Math.max(1, numbers.length);
}

/**
 * Gives a fit's grid the columns and rows that are on the scan, less those at its edges that have no lines.
 * @param {Scan} scan
 * @param {Fit} fit whose first cell is numbered 1 and 1
 * @param {Click[]} clicks
 * @returns {Attributes}
 */
function trimmed(scan, fit, clicks) {
  const { grid, toScan } = fit;
  const clicked = clicks.map(({ onScan }) => grid.cellAt(transformed(toScan.inverse(), onScan)));
  const spans = [0, 1].map((axis) => [
    Math.min(...clicked.map((cell) => cell[axis])),
    Math.max(...clicked.map((cell) => cell[axis])),
  ]);
  /**
   * Measures a column or a row, by some of its cells between those that were clicked on. It is 0 if it is off the scan.
   * @param {number} axis
   * @param {number} index
   */
  const sharpnessOf = (axis, index) => {
    const [from, to] = spans[1 - axis];
    const along = Array.from({ length: 24 }, (_, i) => Math.round(from + ((to - from) * i) / 23));
    const cells = along.map((other) => /** @type {Cell} */ (axis === 0 ? [index, other] : [other, index]));
    const onScan = cells.filter((cell) => scan.has(transformed(toScan, grid.centreOf(cell))));
    return mean(onScan.map((cell) => sharpness(scan, fit, cell)));
  };
  const usual = mean([0, 1].flatMap((axis) => spans[axis].map((index) => sharpnessOf(axis, index))));
  for (const axis of [0, 1]) {
    const lowest = grid.top === "square" ? 1 : 0;
    /** @param {number} index of a column or a row */
    const hasCells = (index) =>
      1 + index * grid.step[axis] >= lowest && sharpnessOf(axis, index) > Math.max(0.3, usual * 0.45);
    while (hasCells(spans[axis][0] - 1)) spans[axis][0]--;
    while (hasCells(spans[axis][1] + 1)) spans[axis][1]++;
  }
  const [[left, right], [top, bottom]] = grid.top === "square" ? spans.map(([, end]) => [0, end]) : spans;
  const stagger = staggerFrom(grid, [left, top]);
  return {
    ...grid.set,
    columns: right - left + 1,
    rows: bottom - top + 1,
    first: grid.numbersOf([left, top]),
    stagger,
  };
}
