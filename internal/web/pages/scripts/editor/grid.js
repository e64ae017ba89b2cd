// The geometry and the numbering of a grid, as the packages tiling and drawing have them.

import { distance, midway } from "../gestures.js";

/** @import { Point } from "../lens.js" */
/** @import { Attributes } from "./plan.js" */

/** @typedef {[column: number, row: number]} Cell counted from 0 at the top left */

/** The distance between the centres of two cells that share a side. */
export const pitch = 60;
/** The limits of design/cells.go. */
const mostCells = 40_000;
const longestSide = 400;

// biome-ignore format: a line to each
/** The corners of each kind of cell, clockwise about its centre. @type {Record<string, Point[]>} */
const cornersOf = {
  flat: [[-17, -30], [17, -30], [35, 0], [17, 30], [-17, 30], [-35, 0]],
  pointy: [[-30, -17], [0, -35], [30, -17], [30, 17], [0, 35], [-30, 17]],
  square: [[-30, -30], [30, -30], [30, 30], [-30, 30]],
};

export class Grid {
  /** @param {Attributes} set those of a plan's grid */
  constructor(set) {
    this.set = set;
    this.columns = Number(set.columns);
    this.rows = Number(set.rows);
    /** @type {string} */
    this.top = set.shape === "hex" ? (set.top ?? "flat") : "square";
    this.shifted = set.stagger === "odd" ? 0 : 1;
    /** @type {Cell} */
    this.first = set.first ?? [1, 1];
    /** @type {Cell} */
    this.step = set.step ?? [1, 1];
    this.last = this.numbersOf([this.columns - 1, this.rows - 1]);
    this.digits = Math.max(2, String(Math.max(...this.first, ...this.last)).length);
    this.corners = cornersOf[this.top];
    /** The map's pixels to half a cell, across and down. */
    this.half = [this.top === "flat" ? 26 : 30, this.top === "pointy" ? 26 : 30];
  }

  /** Says why a scenario cannot have this grid, or gives "". */
  get fault() {
    const { columns, rows } = this;
    if (![columns, rows].every((count) => Number.isInteger(count) && count >= 1)) return "It needs a column and a row.";
    if (columns * rows > mostCells || Math.max(columns, rows) > longestSide) {
      return `That is ${columns} by ${rows}. The editor takes up to ${mostCells} cells, and ${longestSide} along a side.`;
    }
    return Math.min(...this.first, ...this.last) < 0 ? "Its numbers would fall below 0." : "";
  }

  /**
   * Gives the column and the row that are printed on a cell.
   * @param {Cell} cell
   * @returns {Cell}
   */
  numbersOf([column, row]) {
    return [this.first[0] + column * this.step[0], this.first[1] + row * this.step[1]];
  }

  /** @param {Cell} cell */
  idOf(cell) {
    if (this.top === "square") return lettersOf(cell[0] + 1) + (cell[1] + 1);
    const parts = this.numbersOf(cell).map((number) => String(number).padStart(this.digits, "0"));
    return (this.set.row_first ? parts.reverse() : parts).join("");
  }

  /** Lists every cell, by rows. */
  cells() {
    /** @type {Cell[]} */
    const all = [];
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) all.push([column, row]);
    }
    return all;
  }

  /** @param {Cell} cell */
  has([column, row]) {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows;
  }

  /**
   * @param {Cell} cell
   * @returns {Point}
   */
  centreOf([column, row]) {
    const across = this.top === "pointy" && (row & 1) === this.shifted ? 1 : 0;
    const down = this.top === "flat" && (column & 1) === this.shifted ? 1 : 0;
    return [(2 * column + across + 1) * this.half[0], (2 * row + down + 1) * this.half[1]];
  }

  /**
   * @param {Point} centre
   * @returns {Point[]}
   */
  cornersAbout([x, y]) {
    return this.corners.map(([across, down]) => [x + across, y + down]);
  }

  /**
   * Gives the cell that a point is in, which may be off the map.
   * @param {Point} point
   */
  cellAt(point) {
    const near = block([Math.floor(point[0] / this.half[0] / 2), Math.floor(point[1] / this.half[1] / 2)]);
    return least(near, (cell) => distance(point, this.centreOf(cell)));
  }

  /**
   * Lists the cells that share a side with one. Some may be off the map.
   * @param {Cell} cell
   */
  neighboursOf(cell) {
    return block(cell).filter((other) => areNeighbours(this.centreOf(cell), this.centreOf(other)));
  }

  /**
   * Gives the two corners that two cells share.
   * @param {Point} a the centre of one
   * @param {Point} b
   */
  sideBetween(a, b) {
    const middle = midway(a, b);
    return this.cornersAbout(a)
      .sort((one, other) => distance(one, middle) - distance(other, middle))
      .slice(0, 2);
  }
}

/**
 * @param {Point} a the centre of a cell
 * @param {Point} b
 */
export function areNeighbours(a, b) {
  return Math.abs(distance(a, b) - pitch) < 2;
}

/**
 * Lists the nine cells about one.
 * @param {Cell} cell
 * @returns {Cell[]}
 */
function block([column, row]) {
  return [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => /** @type {Cell} */ ([column + across, row + down])));
}

/**
 * Writes a number as a spreadsheet does its columns: A for 1, and AA for 27.
 * @param {number} number
 * @returns {string}
 */
function lettersOf(number) {
  return number < 1 ? "" : lettersOf(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26));
}

/**
 * Returns the first of some things that has the least measure. There must be one.
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => number} measure
 */
export function least(things, measure) {
  const measures = things.map(measure);
  return things[measures.indexOf(measures.reduce((a, b) => Math.min(a, b), Infinity))];
}
