// Short ways to draw on a canvas, in the look of the package drawing.

/** @import { Point } from "../lens.js" */

export const ink = "#2b2218";
export const sepia = "#7a6342";
export const parchment = "#f6efdc";

/**
 * Adds a line through some points to a path.
 * @param {Path2D} path
 * @param {Point[]} points
 */
export function trace(path, points) {
  path.moveTo(...points[0]);
  for (let i = 1; i < points.length; i++) path.lineTo(...points[i]);
  return path;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Path2D} path
 * @param {string} colour
 * @param {number} width
 * @param {number[]} [dashes]
 */
export function stroke(pen, path, colour, width, dashes = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke(path);
  pen.setLineDash([]);
}

/**
 * Fills a shape that is drawn about the origin, and outlines it.
 * @param {CanvasRenderingContext2D} pen
 * @param {Path2D} shape
 * @param {Point} at
 * @param {string} inside a colour, or "" for none
 * @param {string} outline
 * @param {number} [size]
 */
export function stamp(pen, shape, [x, y], inside, outline, size = 1) {
  pen.save();
  pen.transform(size, 0, 0, size, x, y);
  pen.fillStyle = inside;
  if (inside) pen.fill(shape);
  stroke(pen, shape, outline, 1.1);
  pen.restore();
}

/**
 * Writes some words, centred on a point of their baseline, with a halo that keeps them legible.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} words
 * @param {Point} at
 * @param {number} size
 * @param {string} colour
 */
export function label(pen, words, [x, y], size, colour) {
  const longest = 24;
  const shown = words.length > longest ? `${words.slice(0, longest - 1)}…` : words;
  pen.font = `${size}px Georgia, "Liberation Serif", serif`;
  pen.strokeStyle = parchment;
  pen.lineWidth = size / 4;
  pen.strokeText(shown, x, y);
  pen.fillStyle = colour;
  pen.fillText(shown, x, y);
}

/** Paths by colour, so that each colour is drawn once. */
export class Batches {
  /** @type {Map<string, Path2D>} */
  paths = new Map();

  /**
   * @param {string} key
   * @param {Point[]} points
   */
  add(key, points) {
    this.paths.set(key, trace(this.paths.get(key) ?? new Path2D(), points));
  }
}
