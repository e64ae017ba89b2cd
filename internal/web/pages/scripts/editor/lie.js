// How a scan lies on the map, as drawing/picture.go has it.

import { distance } from "../gestures.js";
import { least } from "./grid.js";

/** @import { Point } from "../lens.js" */

/** @typedef {{ onScan: Point, onMap: Point }} Pin */

/**
 * Gives what takes the scan's pixels to the map's. Two pins turn and scale it, and a third also skews it.
 * It is null for fewer, or for two that coincide.
 * @param {Pin[]} pins
 */
export function lieOf(pins) {
  if (pins.length < 2 || distance(pins[0].onScan, pins[1].onScan) === 0) return null;
  const [onMap, onScan] = [pins.map((pin) => pin.onMap), pins.map((pin) => pin.onScan)];
  const isSkewed = pins.length > 2 && isTriangle(onMap) && isTriangle(onScan);
  return frameOf(onMap, isSkewed).multiply(frameOf(onScan, isSkewed).inverse());
}

/**
 * Gives what takes the origin to the first point, and a step right to the second. A step down leads to the third, or
 * else at right angles.
 * @param {Point[]} points
 * @param {boolean} hasThird
 */
function frameOf([[x, y], second, third], hasThird) {
  const right = [second[0] - x, second[1] - y];
  const down = hasThird ? [third[0] - x, third[1] - y] : [-right[1], right[0]];
  return new DOMMatrix([...right, ...down, x, y]);
}

/**
 * Reports whether three points are far enough from a line to align by.
 * @param {Point[]} points
 */
export function isTriangle([a, b, c]) {
  const flattest = 0.01;
  return doubleArea(a, b, c) > flattest * Math.max(distance(a, b), distance(b, c), distance(c, a)) ** 2;
}

/**
 * @param {Point} a
 * @param {Point} b
 * @param {Point} c
 */
function doubleArea(a, b, c) {
  return Math.abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
}

/**
 * Gives a picture's align that keeps it lying as it does, by three of some places that are far apart.
 * It is null if there are too few.
 * @param {DOMMatrix} lie
 * @param {{ id: string, at: Point }[]} places
 */
export function alignmentBy(lie, places) {
  if (places.length < 2) return null;
  const first = least(places, ({ at }) => at[0] + at[1]);
  const second = least(places, ({ at }) => -distance(at, first.at));
  const third = least(places, ({ at }) => -doubleArea(first.at, second.at, at));
  const marks = isTriangle([first.at, second.at, third.at]) ? [first, second, third] : [first, second];
  const toScan = lie.inverse();
  return Object.fromEntries(
    marks.map(({ id, at }) => {
      const { x, y } = toScan.transformPoint({ x: at[0], y: at[1] });
      return [id, [Number(x.toFixed(1)), Number(y.toFixed(1))]];
    }),
  );
}
