// The picture under the map, and its colours.

import { make } from "../dom.js";
import { request } from "./server.js";

/** @import { Point } from "../lens.js" */

export class Scan {
  /** @type {ImageData | undefined} */
  #pixels;

  /**
   * @param {HTMLImageElement} image a copy, which may be smaller than the file
   * @param {number} width the file's
   * @param {number} height
   */
  constructor(image, width, height) {
    this.image = image;
    this.width = width;
    this.height = height;
  }

  /** Fetches the scenario's, or gives null if it has none. */
  static async fetch() {
    const sent = await request("scan");
    if (!sent) return null;
    const image = make("img", { src: `data:image/jpeg;base64,${sent.jpeg}` });
    await image.decode();
    return new Scan(image, Number(sent.width), Number(sent.height));
  }

  /** @param {Point} pixel */
  has([x, y]) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /**
   * Gives the red, green and blue of a pixel of the file, or of the nearest.
   * @param {Point} pixel
   */
  colourAt([x, y]) {
    this.#pixels ??= this.#read();
    const { data, width, height } = this.#pixels;
    const column = Math.max(0, Math.min(width - 1, Math.floor((x * width) / this.width)));
    const row = Math.max(0, Math.min(height - 1, Math.floor((y * height) / this.height)));
    const start = 4 * (row * width + column);
    return data.subarray(start, start + 3);
  }

  /** @param {Point} pixel */
  brightnessAt(pixel) {
    const [red, green, blue] = this.colourAt(pixel);
    return (red + green + blue) / 3;
  }

  #read() {
    const { naturalWidth: width, naturalHeight: height } = this.image;
    const pen = /** @type {CanvasRenderingContext2D} */ (make("canvas", { width, height }).getContext("2d"));
    pen.drawImage(this.image, 0, 0);
    return pen.getImageData(0, 0, width, height);
  }
}
