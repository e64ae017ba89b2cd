// The map that is worked on. It pans and zooms as a player's does, but is drawn on a canvas, and only where it has
// changed, since it may have tens of thousands of cells. What comes and goes is in an SVG over that.

import { fill, find, shape } from "../dom.js";
import { view } from "../viewer.js";
import { boxAround, cornersOf } from "./ground.js";

/** @import { Box, Point } from "../lens.js" */
/** @import { Stroke } from "../gestures.js" */

/**
 * What is drawn. It is told the part that is wanted, and the screen's pixels to one of its own.
 * @typedef {{ whole: Box, draw: (pen: CanvasRenderingContext2D, box: Box, scale: number) => void }} Scene
 */
/**
 * What the pointer does.
 * @typedef {object} Tool
 * @property {string} hint
 * @property {(point: Point) => Stroke | undefined} [begin] without a stroke, a drag moves the map
 * @property {(point: Point) => void} [tap]
 * @property {(point: Point) => Element[]} [cursor] shapes that show what it would touch
 * @property {() => void} [leave] is called when another is taken up
 * @property {string} [attribute] one whose values are to be written on the places
 * @property {Scene} [scene] what it works on, if that is not the map
 */

export class Board {
  /** @type {Tool} */
  tool = { hint: "" };
  /** The layers of the SVG, from the bottom up. */
  layers = { offer: shape("g", {}), problems: shape("g", {}), chosen: shape("g", {}), cursor: shape("g", {}) };
  /** What is to be drawn at the next frame: some parts, or all. @type {Box[] | "all"} */
  #stale = [];

  /**
   * @param {HTMLElement} frame
   * @param {Scene} scene
   */
  constructor(frame, scene) {
    this.frame = frame;
    this.scene = scene;
    this.canvas = /** @type {HTMLCanvasElement} */ (find("canvas", frame));
    this.overlay = find(".drawing", frame);
    this.overlay.append(...Object.values(this.layers));
    this.lens = view(frame, scene.whole, true, ["Show the whole map", () => this.showAll()], {
      tap: (point) => this.tool.tap?.(point),
      begin: (point) => this.tool.begin?.(point),
    });
    this.lens.onLook = () => this.redraw();
    this.lens.glass.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (this.tool.cursor) fill(this.layers.cursor, ...this.tool.cursor(this.lens.pointAt([clientX, clientY])));
    });
    this.lens.glass.addEventListener("pointerleave", () => fill(this.layers.cursor));
  }

  /** @param {Tool} tool */
  takeUp(tool) {
    const old = this.tool;
    this.tool = tool;
    old.leave?.();
    fill(this.layers.cursor);
    find("#hint").textContent = tool.hint;
    this.frame.classList.toggle("drawing-on", Boolean(tool.cursor));
    if (old.attribute !== tool.attribute) this.redraw();
  }

  /** How near to a town or a road the pointer must be, in the map's pixels. */
  get reach() {
    return Math.max(20, 14 / this.lens.scale);
  }

  /** Takes note of the scene's size, which may have changed, and draws it all. */
  resize() {
    if (String(this.lens.whole) === String(this.scene.whole) && this.overlay.hasAttribute("viewBox")) {
      return this.redraw();
    }
    this.lens.whole = this.scene.whole;
    this.overlay.setAttribute("viewBox", this.scene.whole.join(" "));
    this.lens.redraw();
  }

  showAll() {
    const [left, top, width, height] = this.scene.whole;
    this.resize();
    this.lens.look([left + width / 2, top + height / 2], Math.min(1.5, this.lens.scaleToFit(this.scene.whole)));
  }

  /**
   * Brings a point into sight, near enough to read names.
   * @param {Point} point
   */
  closeIn(point) {
    const legible = 0.55;
    if (this.lens.scale < legible || !this.lens.shows(point)) this.lens.look(point, Math.max(legible, this.lens.scale));
  }

  /**
   * Has a part drawn again at the next frame, or else all.
   * @param {Box} [box]
   */
  redraw(box) {
    if (this.#stale === "all") return;
    if (this.#stale.length === 0) requestAnimationFrame(() => this.#drawStale());
    this.#stale = box ? withPart(this.#stale, box) : "all";
  }

  #drawStale() {
    const stale = this.#stale;
    this.#stale = [];
    if (stale === "all") this.#draw();
    else for (const part of stale) this.#draw(part);
  }

  /** @param {Box} [stale] the part to draw, if not all */
  #draw(stale) {
    const { canvas, lens } = this;
    const [width, height] = [lens.glass.clientWidth, lens.glass.clientHeight].map((n) =>
      Math.round(n * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const scale = lens.scale * devicePixelRatio;
    const [x, y] = [width / 2 - lens.centre[0] * scale, height / 2 - lens.centre[1] * scale];
    // The part that is drawn has whole pixels, so that it leaves no seam.
    let [left, top, right, bottom] = [0, 0, width, height];
    if (stale) {
      left = Math.max(left, Math.floor(stale[0] * scale + x));
      top = Math.max(top, Math.floor(stale[1] * scale + y));
      right = Math.min(right, Math.ceil((stale[0] + stale[2]) * scale + x));
      bottom = Math.min(bottom, Math.ceil((stale[1] + stale[3]) * scale + y));
    }
    if (left >= right || top >= bottom) return;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.clearRect(left, top, right - left, bottom - top);
    pen.setTransform(scale, 0, 0, scale, x, y);
    pen.lineCap = "round";
    pen.lineJoin = "round";
    pen.textAlign = "center";
    const box = [left - x, top - y, right - left, bottom - top].map((length) => length / scale);
    this.scene.draw(pen, /** @type {Box} */ (box), lens.scale);
    pen.restore();
  }
}

/**
 * Adds a box to those that are to be drawn. It joins the last one only if that leaves no more to draw, since one box
 * around a quick, slanting stroke would hold most of the map.
 * @param {Box[]} parts
 * @param {Box} box
 * @returns {Box[]}
 */
function withPart(parts, box) {
  const areaOf = (/** @type {Box} */ [, , width, height]) => width * height;
  const last = parts.at(-1);
  if (!last) return [box];
  const joined = boxAround([...cornersOf(last), ...cornersOf(box)], 0);
  return areaOf(joined) <= areaOf(last) + areaOf(box) ? [...parts.slice(0, -1), joined] : [...parts, box];
}

/**
 * Makes a shape for the SVG.
 * @param {string} className
 * @param {Point[][]} outlines each is closed, unless it has just two points
 */
export function outlined(className, outlines) {
  return shape("path", { class: className, d: outlines.map((points) => `M${points.join("L")}Z`).join("") });
}

/**
 * @param {string} className
 * @param {Point} centre
 * @param {number} r
 */
export function ring(className, [cx, cy], r) {
  return shape("circle", { class: className, cx, cy, r });
}
