// The picture under the map, and its colours.

import { make } from "../dom.js";
import { request } from "./server.js";

/** @import { Point } from "../lens.js" */

export class Scan {
  /** They are read when first wanted. @type {{ data: Uint8ClampedArray, width: number, height: number } | undefined} */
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
    const start = this.#indexOf(x, y);
    return /** @type {ImageData} */ (this.#pixels).data.subarray(start, start + 3);
  }

  /**
   * Gives the mean brightness of some pixels.
   * @param {Point} centre
   * @param {Point[]} offsets
   */
  brightnessAbout([x, y], offsets) {
    let sum = 0;
    for (const [across, down] of offsets) {
      const start = this.#indexOf(x + across, y + down);
      const { data } = /** @type {ImageData} */ (this.#pixels);
      sum += data[start] + data[start + 1] + data[start + 2];
    }
    return sum / offsets.length / 3;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #indexOf(x, y) {
    this.#pixels ??= this.#read();
    const { width, height } = this.#pixels;
    const column = Math.max(0, Math.min(width - 1, Math.floor((x * width) / this.width)));
    const row = Math.max(0, Math.min(height - 1, Math.floor((y * height) / this.height)));
    return 4 * (row * width + column);
  }

  #read() {
    const { naturalWidth: width, naturalHeight: height } = this.image;
    const pen = /** @type {CanvasRenderingContext2D} */ (make("canvas", { width, height }).getContext("2d"));
    pen.drawImage(this.image, 0, 0);
    return { data: pen.getImageData(0, 0, width, height).data, width, height };
  }
}
