// Fingers, the mouse, the wheel and the keys, on a map.

/** @import { Lens, Point } from "./lens.js" */

/** Pixels that a finger may slip, and still have tapped. */
const slip = 9;
export const zoomStep = 1.5;

/**
 * A drag that does something other than move the map. It ends in just one of end and cancel.
 * @typedef {{ move: (point: Point) => void, end: () => void, cancel: () => void }} Stroke
 */
/**
 * What a page does with a pointer. Each is given a point of the map.
 * @typedef {object} Hands
 * @property {(point: Point) => void} tap
 * @property {(point: Point) => Stroke | undefined} [begin] may take a drag for itself. The mouse's other buttons then
 *   move the map
 */

/**
 * Has one finger or the mouse drag the map, and two fingers zoom it.
 * @param {Lens} lens
 * @param {Hands} hands
 */
export function watchPointers(lens, hands) {
  /** Where on the screen each pointer that is down has last moved the map from. @type {Map<number, Point>} */
  const down = new Map();
  let mayBeTap = false;
  /** @type {Stroke | undefined} */
  let stroke;
  const { glass } = lens;
  /** @param {"end" | "cancel"} how */
  const stop = (how) => {
    stroke?.[how]();
    stroke = undefined;
  };
  if (hands.begin) glass.addEventListener("contextmenu", (event) => event.preventDefault());
  glass.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 && !hands.begin) return;
    stop("cancel"); // a second finger means to zoom
    if (event.isPrimary) down.clear(); // in case the end of an earlier touch was never told
    glass.setPointerCapture(event.pointerId);
    down.set(event.pointerId, [event.clientX, event.clientY]);
    mayBeTap = down.size === 1 && event.button === 0;
    if (mayBeTap) stroke = hands.begin?.(lens.pointAt([event.clientX, event.clientY]));
  });
  glass.addEventListener("pointermove", (event) => {
    const from = down.get(event.pointerId);
    /** @type {Point} */
    const to = [event.clientX, event.clientY];
    if (!from || (mayBeTap && distance(from, to) < slip)) return;
    mayBeTap = false;
    down.set(event.pointerId, to);
    if (stroke) return stroke.move(lens.pointAt(to));
    const other = [...down.values()].find((point) => point !== to);
    if (other) lens.zoom(distance(other, to) / Math.max(1, distance(other, from)), lens.pointAt(midway(other, from)));
    lens.drag((to[0] - from[0]) / down.size, (to[1] - from[1]) / down.size);
  });
  glass.addEventListener("pointerup", (event) => down.delete(event.pointerId) && stop("end"));
  glass.addEventListener("pointercancel", (event) => down.delete(event.pointerId) && stop("cancel"));
  // Were a tap acted on as the finger lifts, the click that follows would land on whatever the tap had put there.
  glass.addEventListener("click", (event) => {
    if (mayBeTap) hands.tap(lens.pointAt([event.clientX, event.clientY]));
    mayBeTap = false;
  });
}

/**
 * Has the wheel zoom the map.
 * @param {Lens} lens
 * @param {boolean} always if false, the wheel scrolls the page past a map that has not been clicked on
 */
export function watchWheel(lens, always) {
  const pixelsInALine = 33;
  const pixelsToDouble = 250;
  /** @param {WheelEvent} event */
  const zoom = (event) => {
    if (!always && !event.ctrlKey && document.activeElement !== lens.glass) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * pixelsInALine;
    lens.zoom(2 ** (-pixels / pixelsToDouble), lens.pointAt([event.clientX, event.clientY]));
  };
  lens.glass.addEventListener("wheel", zoom, { passive: false });
}

/**
 * Has the arrow keys move the map, and plus and minus zoom it.
 * @param {Lens} lens
 */
export function watchKeys(lens) {
  const stride = 80;
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: () => lens.drag(stride, 0),
    ArrowRight: () => lens.drag(-stride, 0),
    ArrowUp: () => lens.drag(0, stride),
    ArrowDown: () => lens.drag(0, -stride),
    "+": () => lens.zoom(zoomStep),
    "=": () => lens.zoom(zoomStep),
    "-": () => lens.zoom(1 / zoomStep),
  };
  lens.glass.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !actions[event.key]) return;
    event.preventDefault();
    actions[event.key]();
  });
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * @param {Point} a
 * @param {Point} b
 * @returns {Point}
 */
export function midway(a, b) {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}
