// Which part of a map is in sight, and how large. Lengths are the map's own, unless they are said to be on the screen.

import { find } from "./dom.js";

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[left: number, top: number, width: number, height: number]} Box */

const largestScale = 3;
/** Milliseconds without a change of scale, after which the map is drawn afresh at its new size. */
const settling = 150;

export class Lens {
  /** Screen pixels to one of the map's. */
  scale = 1;
  /** The point that is in the middle. @type {Point} */
  centre = [0, 0];
  /** Is called whenever another part is in sight. */
  onLook = () => {};
  /** The scale at which the sheet was last drawn. Until it is drawn again it is only stretched, which is quick. */
  #drawnScale = 0;
  #redrawing = 0;

  /**
   * @param {HTMLElement} glass what the map is seen through
   * @param {HTMLElement} sheet the map, which moves behind it
   * @param {Box} whole what the sheet covers
   */
  constructor(glass, sheet, whole) {
    this.glass = glass;
    this.sheet = sheet;
    this.whole = whole;
    new ResizeObserver(() => this.look(this.centre, this.scale)).observe(glass);
  }

  /**
   * Puts a point in the middle at some scale, or as near to that as keeps the map in sight.
   * @param {Point} centre
   * @param {number} scale
   */
  look([x, y], scale) {
    const [left, top, width, height] = this.whole;
    const { clientWidth, clientHeight } = this.glass;
    if (clientWidth === 0) return; // it is hidden
    this.scale = this.#allowed(scale);
    this.centre = [
      keepInSight(x, left, width, clientWidth / this.scale),
      keepInSight(y, top, height, clientHeight / this.scale),
    ];
    if (this.#drawnScale === 0) this.#resize();
    const across = clientWidth / 2 - (this.centre[0] - left) * this.scale;
    const down = clientHeight / 2 - (this.centre[1] - top) * this.scale;
    const stretch = this.scale / this.#drawnScale;
    this.sheet.style.transform = `translate(${Math.round(across)}px, ${Math.round(down)}px) scale(${stretch})`;
    clearTimeout(this.#redrawing);
    if (stretch !== 1) this.#redrawing = setTimeout(() => this.redraw(), settling);
    this.onLook();
  }

  /** Draws the sheet afresh at the scale at which it is seen. */
  redraw() {
    this.#resize();
    this.look(this.centre, this.scale);
  }

  #resize() {
    this.#drawnScale = this.scale;
    this.sheet.style.width = `${this.whole[2] * this.scale}px`;
    this.sheet.style.height = `${this.whole[3] * this.scale}px`;
    // The drawing keeps its own size and is scaled, since to resize it would have all its words set again.
    const { style } = find(".drawing", this.sheet);
    style.width = `${this.whole[2]}px`;
    style.height = `${this.whole[3]}px`;
    style.transform = `scale(${this.scale})`;
  }

  /** @param {number} scale */
  #allowed(scale) {
    return Math.min(largestScale, Math.max(scale, Math.min(1, this.scaleToFit(this.whole))));
  }

  /** @param {Box} box */
  scaleToFit([, , width, height]) {
    return Math.min(this.glass.clientWidth / width, this.glass.clientHeight / height);
  }

  /**
   * Moves the map by some pixels of the screen.
   * @param {number} across
   * @param {number} down
   */
  drag(across, down) {
    this.look([this.centre[0] - across / this.scale, this.centre[1] - down / this.scale], this.scale);
  }

  /**
   * Enlarges the map about a point, which stays where it is on the screen.
   * @param {number} factor
   * @param {Point} [fixed]
   */
  zoom(factor, [x, y] = this.centre) {
    const scale = this.#allowed(this.scale * factor);
    const shrinking = this.scale / scale;
    this.look([x + (this.centre[0] - x) * shrinking, y + (this.centre[1] - y) * shrinking], scale);
  }

  /**
   * Returns the point of the map that is at a point of the browser's window.
   * @param {Point} onScreen
   * @returns {Point}
   */
  pointAt([x, y]) {
    const { left, top, width, height } = this.glass.getBoundingClientRect();
    return [this.centre[0] + (x - left - width / 2) / this.scale, this.centre[1] + (y - top - height / 2) / this.scale];
  }

  /**
   * Reports whether a point is in sight, and clear of the edges.
   * @param {Point} point
   */
  shows([x, y]) {
    const margin = 40;
    const isInWidth = Math.abs(x - this.centre[0]) * this.scale < this.glass.clientWidth / 2 - margin;
    return isInWidth && Math.abs(y - this.centre[1]) * this.scale < this.glass.clientHeight / 2 - margin;
  }
}

/**
 * Returns the nearest to some middle that leaves little in sight beyond the map's edges, along one axis.
 * @param {number} middle
 * @param {number} start of the map
 * @param {number} length of the map
 * @param {number} seen the length that is in sight
 */
function keepInSight(middle, start, length, seen) {
  if (seen >= length) return start + length / 2;
  const inset = seen * 0.35; // less than half, so that an edge can be brought out from under the buttons
  return Math.min(start + length - inset, Math.max(start + inset, middle));
}
