// A map that pans and zooms, and tells of what is tapped. Its markup is the part "chart frame".

import { dataOf, fill, find, make, shape, shutButton } from "./dom.js";
import { distance } from "./gestures.js";
import { view } from "./viewer.js";

/** @import { Box, Point } from "./lens.js" */
/** @import { Child } from "./dom.js" */

/**
 * A counter, a sighting or a friend. Only a counter has units.
 * @typedef {{ box: Box, label?: Box, place: string, units?: string[], details?: string[] }} Mark
 */
/**
 * @typedef {object} ChartData
 * @property {Box} whole
 * @property {Box} forces
 * @property {Record<string, Point>} places
 * @property {Mark[]} marks
 * @property {Point[] | null} cell the corners of one, clockwise about its centre, if there is a grid
 * @property {Record<string, string>} names of the places that have one
 * @property {Record<string, string>} notes on places
 */
/**
 * What is under a tap.
 * @typedef {object} Hit
 * @property {string} place the id of the nearest, or "" if none is near
 * @property {Mark} [mark] the one whose sign was tapped
 * @property {Mark} [labelled] the one whose label was tapped
 * @property {Mark} [nearMark] the nearest within a finger's breadth
 */

/** In pixels of the screen. */
const fingersBreadth = 44;

export class Chart {
  /** What a tap does. @type {(hit: Hit) => void} */
  onTap = (hit) => {
    const mark = hit.mark ?? hit.labelled ?? hit.nearMark;
    this.tell(mark?.place ?? hit.place, mark);
  };
  /** A layer over the map, for its page to draw on. */
  overlay = shape("g", {});
  #ring = shape("g", {});
  #canvas = shape("svg", { class: "overlay", "aria-hidden": "true" }, this.overlay, this.#ring);
  #details = make("div", { className: "details", role: "status", tabIndex: 0 });

  /**
   * @param {HTMLElement} frame
   * @param {boolean} isThePage whether the wheel is the map's even before that has been clicked on
   */
  constructor(frame, isThePage) {
    const sheet = find(".sheet", frame);
    /** @type {ChartData} */
    this.data = dataOf(find("script", sheet));
    this.lens = view(frame, this.data.whole, isThePage, ["Show the forces", () => this.showForces()], {
      tap: (point) => this.onTap(this.#hitAt(point)),
    });
    frame.append(this.#details);
    this.#canvas.setAttribute("viewBox", this.data.whole.join(" "));
    sheet.append(this.#canvas);
    this.showForces();
  }

  showForces() {
    const margin = 70;
    const closest = 1;
    const [left, top, width, height] = this.data.forces;
    const scale = this.lens.scaleToFit([0, 0, width + 2 * margin, height + 2 * margin]);
    this.lens.look([left + width / 2, top + height / 2], Math.min(closest, scale));
  }

  /**
   * Brings a place into sight, near enough to read names, and for a finger to tell its neighbours apart.
   * @param {string} place
   */
  closeIn(place) {
    const at = this.data.places[place];
    if (!at) return;
    const gap = Object.values(this.data.places).reduce((least, p) => Math.min(least, distance(at, p) || least), 1000);
    const legible = 0.55;
    const wanted = Math.max(legible, (fingersBreadth * 0.85) / gap);
    if (this.lens.scale < wanted * 0.75) this.lens.look(at, wanted);
    else if (!this.lens.shows(at)) this.lens.look(at, this.lens.scale);
  }

  /**
   * Shows another drawing of the same map, and keeps the part that is in sight.
   * @param {Element} drawing
   */
  replace(drawing) {
    find(".drawing", this.lens.sheet).replaceWith(drawing);
    this.data = dataOf(find("script", drawing));
    this.lens.whole = this.data.whole;
    this.#canvas.setAttribute("viewBox", this.data.whole.join(" "));
    this.lens.redraw();
    this.tell("");
  }

  /** @param {string} place */
  nameOf(place) {
    return Object.hasOwn(this.data.names, place) ? this.data.names[place] : place;
  }

  /**
   * Shows all that is known of a place and of what is in it. For "" it shows nothing.
   * @param {string} place
   * @param {Mark} [first] the one of its marks that is asked about
   * @param {Child} [action] a button
   */
  tell(place, first, action) {
    fill(this.#details);
    fill(this.#ring);
    if (!place) return;
    const [cx, cy] = this.data.places[place];
    const marks = new Set([first, ...this.data.marks.filter((mark) => mark.place === place)]);
    const note = Object.hasOwn(this.data.notes, place) && this.data.notes[place];
    fill(this.#ring, shape("circle", { class: "ring", cx, cy, r: 33 }));
    fill(
      this.#details,
      shutButton(() => this.tell("")),
      make("p", {}, make("b", {}, this.nameOf(place)), note && make("span", { className: "faint" }, ` ${note}`)),
      action,
      ...[...marks].map((mark) => mark?.details && make("p", { className: "mark" }, mark.details.join("\n"))),
    );
  }

  /**
   * @param {Point} point
   * @returns {Hit}
   */
  #hitAt(point) {
    const furthestPlace = Math.max(60, fingersBreadth / 2 / this.lens.scale);
    const { places, marks } = this.data;
    const toSign = (/** @type {Mark} */ mark) => distanceToBox(point, mark.box) * this.lens.scale;
    const toLabel = (/** @type {Mark} */ mark) => (mark.label ? distanceToBox(point, mark.label) : Infinity);
    return {
      place: nearest(Object.keys(places), (id) => distance(point, places[id]), furthestPlace) ?? "",
      mark: nearest(marks, toSign, 3),
      labelled: nearest(marks, toLabel, 0),
      nearMark: nearest(marks, toSign, fingersBreadth / 3),
    };
  }
}

/**
 * Returns the nearest of some things, unless that is too far.
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => number} distanceTo
 * @param {number} furthest
 */
function nearest(things, distanceTo, furthest) {
  const distances = things.map(distanceTo);
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return least <= furthest ? things[distances.indexOf(least)] : undefined;
}

/**
 * @param {Point} point
 * @param {Box} box
 */
function distanceToBox([x, y], [left, top, width, height]) {
  return Math.hypot(Math.max(0, left - x, x - left - width), Math.max(0, top - y, y - top - height));
}
