// Where the places of a plan lie on the board, and what is at a point. Lengths are the map's own pixels.

import { distance } from "../gestures.js";
import { Grid, least, pitch } from "./grid.js";
import { lieOf } from "./lie.js";
import { endsOf, linkID } from "./plan.js";

/** @import { Box, Point } from "../lens.js" */
/** @import { Cell } from "./grid.js" */
/** @import { Scan } from "./scan.js" */
/** @import { Edit, Thing } from "./plan.js" */
/** @import { Work } from "./work.js" */

/** @typedef {{ thing: Thing, at: Point, cell?: Cell }} Spot */

/** The length at which a usual link is drawn, and the size of a blank sheet. */
const usualLink = 140;
const blankWidth = 1600;
const blankHeight = 1100;

export class Ground {
  /** @type {Grid | null} */
  grid = null;
  /** By id. @type {Map<string, Spot>} */
  spots = new Map();
  /** The map's pixels to one of the scenario's x and y. */
  scale = 1;
  /** @type {Box} */
  whole = [0, 0, blankWidth, blankHeight];
  /** @type {Scan | null} */
  scan = null;
  /** From the scan's pixels to the map's. */
  lie = new DOMMatrix();

  /** @param {Work} work */
  constructor(work) {
    this.work = work;
    this.plan = work.plan;
  }

  /**
   * Finds where everything lies.
   * @param {boolean} isAfresh whether the scale may change, and the sheet shrink
   */
  survey(isAfresh) {
    const grid = this.plan.find("grid");
    this.grid = grid ? new Grid(grid.set) : null;
    if (isAfresh) this.scale = grid ? 1 : this.#bestScale();
    this.spots = new Map();
    for (const cell of this.grid?.cells() ?? []) {
      const thing = this.plan.find("place", this.grid?.idOf(cell));
      if (thing && this.grid) this.spots.set(thing.id, { thing, at: this.grid.centreOf(cell), cell });
    }
    for (const thing of this.plan.all("place")) {
      if (!this.spots.has(thing.id)) this.spots.set(thing.id, { thing, at: this.project(this.#xyOf(thing)) });
    }
    const marks = Object.entries(this.plan.get("picture").align ?? {});
    const pins = marks.flatMap(([id, onScan]) => (this.spots.has(id) ? [{ onScan, onMap: this.pointOf(id) }] : []));
    this.lie = lieOf(pins) ?? new DOMMatrix().scale(this.scale);
    this.whole = this.#extent(isAfresh);
  }

  /**
   * @param {Thing} place
   * @returns {Point}
   */
  #xyOf({ id, set }) {
    const { spots } = this.work.contents;
    return isFixed(set) ? [set.x, set.y] : Object.hasOwn(spots, id) ? spots[id] : [0, 0];
  }

  #bestScale() {
    const lengths = this.plan.all("link").flatMap(({ id }) => {
      const [a, b] = endsOf(id).map((end) => this.plan.find("place", end));
      return (a && b && distance(this.#xyOf(a), this.#xyOf(b))) || [];
    });
    if (lengths.length > 0) return usualLink / lengths.sort((a, b) => a - b)[lengths.length >> 1];
    return this.scan ? blankWidth / this.scan.width : 1;
  }

  /**
   * Leaves room around the towns of a sheet, for more.
   * @param {boolean} isAfresh
   * @returns {Box}
   */
  #extent(isAfresh) {
    const points = [...this.spots.values()].map((spot) => spot.at);
    const { grid, scan } = this;
    if (grid) points.push(grid.centreOf([0, 0]), grid.centreOf([grid.columns - 1, grid.rows - 1]));
    if (grid) return boxAround(points, pitch * 1.2);
    const room = points.length > 0 ? cornersOf(boxAround(points, scan ? pitch : usualLink)) : [];
    if (scan) room.push(...cornersOf([0, 0, scan.width, scan.height]).map((corner) => transformed(this.lie, corner)));
    else if (points.length < 3) room.push([0, 0], [blankWidth, blankHeight]);
    return boxAround(isAfresh ? room : [...room, ...cornersOf(this.whole)], 0);
  }

  /**
   * @param {Point} xy as the scenario has it
   * @returns {Point}
   */
  project([x, y]) {
    return [x * this.scale, y * this.scale];
  }

  /**
   * Gives the scenario's x and y for a point, with no more decimals than can be seen.
   * @param {Point} point
   * @returns {Point}
   */
  xyAt([x, y]) {
    const decimals = Math.max(0, Math.ceil(Math.log10(this.scale / 2)));
    return [Number((x / this.scale).toFixed(decimals)), Number((y / this.scale).toFixed(decimals))];
  }

  /**
   * @param {string} id a place's
   * @returns {Point}
   */
  pointOf(id) {
    return this.spots.get(id)?.at ?? [0, 0];
  }

  /** @param {Cell} cell */
  spotIn(cell) {
    return this.grid?.has(cell) ? this.spots.get(this.grid.idOf(cell)) : undefined;
  }

  /**
   * Gives the cell that a point is in, or else the nearest town within some reach.
   * @param {Point} point
   * @param {number} reach
   */
  spotAt(point, reach) {
    const inCell = this.grid && this.spotIn(this.grid.cellAt(point));
    if (inCell) return inCell;
    const near = [...this.spots.values()].filter((spot) => !spot.cell && distance(spot.at, point) <= reach);
    return near.length > 0 ? least(near, (spot) => distance(spot.at, point)) : undefined;
  }

  /** @param {Spot} spot */
  neighboursOf({ cell, thing }) {
    if (cell && this.grid) return this.grid.neighboursOf(cell).flatMap((other) => this.spotIn(other) ?? []);
    return [...this.spots.values()].filter((other) => this.plan.find("link", linkID(thing.id, other.thing.id)));
  }

  /**
   * Gives the id of the link across the nearest side of a cell, or else of the nearest road within some reach.
   * @param {Point} point
   * @param {number} reach
   */
  linkAt(point, reach) {
    const spot = this.spotAt(point, 0);
    const around = spot?.cell ? this.neighboursOf(spot) : [];
    if (spot && around.length > 0) {
      return linkID(spot.thing.id, least(around, (other) => distance(other.at, point)).thing.id);
    }
    /** @param {Thing} link */
    const away = ({ id }) => distanceToLine(point, this.pointOf(endsOf(id)[0]), this.pointOf(endsOf(id)[1]));
    const near = this.plan.all("link").filter((link) => away(link) <= reach);
    return near.length > 0 ? least(near, away).id : undefined;
  }

  /**
   * Gives an x and a y to each town that Warden has been laying out, so that it stays put when another is moved.
   * @returns {Edit[]}
   */
  fixLooseTowns() {
    const loose = [...this.spots.values()].filter(({ cell, thing }) => !cell && !isFixed(thing.set));
    return loose.map(({ thing, at }) => this.placing(thing.id, at));
  }

  /**
   * @param {string} id
   * @param {Point} point
   * @returns {Edit}
   */
  placing(id, point) {
    const [x, y] = this.xyAt(point);
    return { sort: "place", id, set: { x, y } };
  }
}

/** @param {Record<string, unknown>} set */
function isFixed({ x, y }) {
  return typeof x === "number" && typeof y === "number";
}

/** @typedef {{ a: number, b: number, c: number, d: number, e: number, f: number }} Matrix */

/**
 * Copies a matrix into an object whose numbers are far quicker to read than a DOMMatrix's.
 * @param {Matrix} matrix
 * @returns {Matrix}
 */
export function plainMatrix({ a, b, c, d, e, f }) {
  return { a, b, c, d, e, f };
}

/**
 * @param {Matrix} matrix
 * @param {Point} point
 * @returns {Point}
 */
export function transformed({ a, b, c, d, e, f }, [x, y]) {
  return [a * x + c * y + e, b * x + d * y + f];
}

/**
 * @param {Point[]} points
 * @param {number} margin
 * @returns {Box}
 */
export function boxAround(points, margin) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin];
}

/**
 * @param {Box} box
 * @returns {Point[]}
 */
export function cornersOf([left, top, width, height]) {
  return [
    [left, top],
    [left + width, top],
    [left + width, top + height],
    [left, top + height],
  ];
}

/**
 * @param {Point} point
 * @param {Point} a one end
 * @param {Point} b
 */
export function distanceToLine(point, a, b) {
  const [across, down] = [b[0] - a[0], b[1] - a[1]];
  const along = ((point[0] - a[0]) * across + (point[1] - a[1]) * down) / (across ** 2 + down ** 2 || 1);
  const part = Math.max(0, Math.min(1, along));
  return distance(point, [a[0] + across * part, a[1] + down * part]);
}

/**
 * Lists points a few pixels apart, after one and up to another, so that a quick drag misses nothing.
 * @param {Point} from
 * @param {Point} to
 * @returns {Point[]}
 */
export function pointsBetween(from, to) {
  const count = Math.max(1, Math.ceil(distance(from, to) / 6));
  return Array.from({ length: count }, (_, i) => {
    const part = (i + 1) / count;
    return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
  });
}
