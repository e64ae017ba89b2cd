// How well a grid lies on the lines that are printed on a scan. They may be fainter than its grain, and have roads and
// names across them, so this goes by the sum over many cells.

import { distance, midway } from "../gestures.js";
import { least } from "./grid.js";
import { plainMatrix, transformed } from "./ground.js";

/** @import { Point } from "../lens.js" */
/** @import { Fit } from "./fit.js" */
/** @import { Cell } from "./grid.js" */
/** @import { Scan } from "./scan.js" */

/** In the map's pixels: how far a click may be from the middle of its cell. */
const furthestSlip = 10;

export class PrintedLines {
  /**
   * @param {Scan} scan
   * @param {Fit} fit
   */
  constructor(scan, { grid, toScan }) {
    this.scan = scan;
    this.grid = grid;
    this.toScan = plainMatrix(toScan);
    /** For each side of a cell, some points on it and some beside it, as the scan's pixels from the cell's centre. */
    this.probes = grid.corners.map((corner, i) => {
      const next = grid.corners[(i + 1) % grid.corners.length];
      const middle = midway(corner, next);
      const [east, south] = middle.map((length) => length / distance([0, 0], middle));
      const turn = plainMatrix({ ...this.toScan, e: 0, f: 0 });
      /** @param {number[]} outs how far beyond the side */
      const points = (outs) =>
        [midway(corner, middle), midway(middle, next)].flatMap(([x, y]) =>
          outs.map((out) => transformed(turn, [x + east * out, y + south * out])),
        );
      return { on: points([-1.2, -0.4, 0.4, 1.2]), beside: points([-4.5, 4.5]) };
    });
  }

  /** @param {Cell} cell */
  centreOf(cell) {
    return transformed(this.toScan, this.grid.centreOf(cell));
  }

  /**
   * Tells, for each side, how much darker it is than what lies beside it, on average over some cells.
   * @param {Point[]} centres on the scan
   */
  #contrasts(centres) {
    return this.probes.map(({ on, beside }) => {
      let sum = 0;
      for (const centre of centres) {
        const contrast = this.scan.brightnessAbout(centre, beside) - this.scan.brightnessAbout(centre, on);
        sum += Math.sign(contrast) * Math.sqrt(Math.abs(contrast)); // so that a road counts for little more than a line
      }
      return sum / Math.max(1, centres.length);
    });
  }

  /**
   * Tells how plain the faintest side of some cells is, whether the lines are dark or light. A cell just off the map
   * shares some sides with those on it, but not all. Any that is off the scan is passed over.
   * @param {Cell[]} cells
   */
  plainness(cells) {
    const contrasts = this.#contrasts(cells.map((cell) => this.centreOf(cell)).filter((at) => this.scan.has(at)));
    return Math.max(Math.min(...contrasts), -Math.max(...contrasts));
  }

  /**
   * Gives the pixel near the middle of a cell that puts it and its neighbours best on the lines.
   * @param {Cell} cell
   * @returns {Point}
   */
  trueCentreOf(cell) {
    const around = [cell, ...this.grid.neighboursOf(cell)].map((one) => this.grid.centreOf(one));
    /** @type {(slip: Point) => Point[]} */
    const slipped = ([across, down]) => around.map(([x, y]) => transformed(this.toScan, [x + across, y + down]));
    const side = 2 * furthestSlip + 1;
    const slips = Array.from(
      { length: side ** 2 },
      (_, i) => /** @type {Point} */ ([(i % side) - furthestSlip, Math.floor(i / side) - furthestSlip]),
    );
    return slipped(least(slips, (slip) => -Math.abs(this.#contrasts(slipped(slip)).reduce((a, b) => a + b))))[0];
  }
}
