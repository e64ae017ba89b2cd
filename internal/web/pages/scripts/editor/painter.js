// Draws a plan on the board. It keeps to the signs of the finished map, but shows all that has been said, even over a
// scan, and even where the ruleset's drawing leaves it out.

import { distance, midway } from "../gestures.js";
import { areNeighbours, pitch } from "./grid.js";
import { boxAround } from "./ground.js";
import { bears } from "./palette.js";
import { Batches, ink, label, parchment, sepia, stamp, stroke, trace } from "./pens.js";
import { endsOf, several } from "./plan.js";
import { rules } from "./server.js";

/** @import { Box, Point } from "../lens.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Spot } from "./ground.js" */
/** @import { Edit, Thing } from "./plan.js" */

const covers = new Map(
  Object.entries(rules.signs).map(([name, sign]) => [name, { ...sign, shape: new Path2D(sign.path) }]),
);
/** @param {number} r */
const disc = (r) => new Path2D(`m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`);
/** @type {Record<string, [Path2D, string]>} */
const towns = {
  walled: [new Path2D("m-13-13l8 2-1 3h12l-1-3 8-2-2 8-3-1v12l3-1 2 8-8-2 1-3h-12l1 3-8 2 2-8 3 1v-12l-3 1z"), "#fff"],
  city: [new Path2D("m-10 8v-10l3.5-4 3.5 4v-4l3-7 3 7v5l3.5-3 3.5 3v9z"), "#c98a6b"],
  town: [disc(7), "#c98a6b"],
  village: [disc(5), "#fff"],
};
const pennant = new Path2D("M-8-6v-17l-13 4.5 13 4.5");
const counter = new Path2D("M-12-8h24v16h-24z");
/** The scales, in the screen's pixels to the map's, below which some things would be too small to make out. */
const leastForSigns = 0.3;
const leastForNumbers = 0.62;

export class Painter {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.ground = editor.ground;
  }

  get whole() {
    return this.ground.whole;
  }

  /**
   * How much signs and names are enlarged at some scale, so that they can still be read from far off.
   * @param {number} scale
   */
  static enlargement(scale) {
    return Math.max(1, Math.min(0.85 / scale, 2.2));
  }

  /**
   * Gives the part of the map that may look different, now that some places have been painted or some links drawn.
   * @param {Edit[]} edits
   * @param {number} scale
   * @returns {Box}
   */
  partChangedBy(edits, scale) {
    const { ground } = this;
    const points = edits.flatMap(({ id = "" }) => endsOf(id).map((end) => ground.pointOf(end)));
    const mayChangeWords = edits.some(
      ({ sort, id = "", set = {} }) =>
        sort === "place" && ("name" in set || showsWords(ground.spots.get(id)?.cell, scale)),
    );
    const { forWords, forSigns } = marginsAt(scale);
    const across = mayChangeWords ? forWords : forSigns;
    const [left, top, width, height] = boxAround(points, 0);
    return [left - across, top - forSigns, width + 2 * across, height + 2 * forSigns];
  }

  /**
   * Gives where the counter of a place's nth side stands.
   * @param {Point} place
   * @param {number} nth
   * @param {number} scale
   * @returns {Point}
   */
  static counterAt([x, y], nth, scale) {
    const size = Painter.enlargement(scale);
    return [x + (14 + 25 * Math.min(nth, 3)) * size, y - 15 * size];
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Box} box
   * @param {number} scale
   */
  draw(pen, [left, top, width, height], scale) {
    /** @type {(across: number, down: number) => (point: Point) => boolean} */
    const within =
      (across, down) =>
      ([x, y]) =>
        x > left - across && x < left + width + across && y > top - down && y < top + height + down;
    const { forWords, forSigns } = marginsAt(scale);
    const [isInReach, isNear] = [within(forWords, forSigns), within(pitch, pitch)];
    const inReach = [...this.ground.spots.values()].filter((spot) => isInReach(spot.at));
    const near = inReach.filter((spot) => isNear(spot.at));
    this.#drawSheet(pen);
    this.#drawCells(pen, near, scale);
    this.#drawScenery(pen);
    this.#drawLinks(pen, isNear, scale);
    for (const spot of inReach) this.#drawPlace(pen, spot, scale);
    this.#drawForces(pen, isInReach, scale);
  }

  /** @param {CanvasRenderingContext2D} pen */
  #drawSheet(pen) {
    const { scan, lie, whole } = this.ground;
    pen.fillStyle = parchment;
    pen.fillRect(...whole);
    if (!scan) return;
    pen.save();
    pen.transform(lie.a, lie.b, lie.c, lie.d, lie.e, lie.f);
    pen.globalAlpha = 0.8;
    pen.drawImage(scan.image, 0, 0, scan.width, scan.height);
    pen.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Spot[]} spots
   * @param {number} scale
   */
  #drawCells(pen, spots, scale) {
    const { grid, scan } = this.ground;
    const { looks, palette } = this.editor;
    const tinted = palette.brushes.filter((brush) => brush.tint);
    // A long path takes a canvas far longer than its parts, so each cell is drawn by itself.
    for (const { thing, at, cell } of spots) {
      const look = looks.of("place", thing.set);
      const signs = (look.ground ?? []).flatMap((name) => covers.get(name) ?? []);
      const patch = cell && grid ? trace(new Path2D(), grid.cornersAbout(at)) : new Path2D();
      if (cell) patch.closePath();
      else patch.arc(...at, 26, 0, 2 * Math.PI);
      /** @type {(colour: string | undefined, opacity: number) => void} */
      const wash = (colour, opacity) => {
        if (!colour) return;
        Object.assign(pen, { fillStyle: colour, globalAlpha: opacity }).fill(patch);
        pen.globalAlpha = 1;
      };
      wash(signs[0]?.wash, scan ? 0.6 : 1);
      wash(signs[0]?.stroke, scale < leastForSigns || scan ? 0.3 : 0.08);
      wash(tinted.find((brush) => bears(thing.set, brush))?.tint, 0.3);
      wash(look.area?.[0] && this.editor.colourOf(look.area[0]), 0.25);
      if (cell) stroke(pen, patch, scan ? "#8c2f1699" : "#c2b291", Math.max(0.7, 0.6 / scale));
      if (scale < leastForSigns) continue;
      const offsets = signs.length === 1 ? [0, 1, 2] : signs.map((_, i) => i);
      for (const i of offsets) {
        const sign = signs[i % signs.length];
        stamp(pen, sign.shape, [at[0] + [-14, 14, 0][i % 3], at[1] + [6, 5, -14][i % 3]], sign.fill, sign.stroke);
      }
      if (!cell || scale < leastForNumbers) continue;
      Object.assign(pen, { font: "10px Georgia, serif", fillStyle: scan ? "#8c2f16" : sepia });
      pen.fillText(thing.id, at[0], at[1] + 26);
    }
  }

  /** @param {CanvasRenderingContext2D} pen */
  #drawScenery(pen) {
    for (const piece of several(this.editor.plan.get("scenery").all)) {
      const points = several(piece.at).map((xy) => this.ground.project(xy));
      const sign = covers.get(piece.kind);
      if (piece.kind === "water" && points.length > 0) drawWater(pen, trace(new Path2D(), points), 1);
      for (const [x, y] of piece.kind === "water" ? [] : points) {
        for (const [across, down] of [
          [-11, -8],
          [11, -9],
          [0, 8],
        ]) {
          if (sign) stamp(pen, sign.shape, [x + across, y + down], sign.fill, sign.stroke);
        }
      }
      const named = [
        ...points.slice(points.length / 3).slice(0, 1),
        ...several(piece.beside).map((id) => this.ground.pointOf(id)),
      ];
      for (const at of piece.name ? named : []) label(pen, String(piece.name), at, 13, "#2f6484");
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {(point: Point) => boolean} isNear
   * @param {number} scale
   */
  #drawLinks(pen, isNear, scale) {
    const { grid, spots } = this.ground;
    const tinted = this.editor.palette.lines.filter((line) => line.tint);
    const [lines, own] = [new Batches(), new Batches()];
    for (const link of this.editor.plan.all("link")) {
      const [a, b] = endsOf(link.id).map((id) => spots.get(id));
      if (!a || !b) continue;
      const isSide = grid && a.cell && b.cell && areNeighbours(a.at, b.at);
      if (isSide && !isNear(a.at)) continue;
      const look = this.editor.looks.of("link", link.set);
      const side = isSide ? grid.sideBetween(a.at, b.at) : [beside(a.at, b.at, 0, 22), beside(a.at, b.at, 0, -22)];
      const way = look.way ? look.way[0] : !isSide && "road";
      const border = look.border?.[0];
      if (way || !isSide) lines.add(way || "unseen", [a.at, b.at]);
      if (border) lines.add("water", side);
      for (const out of border === "bridge" || border === "ford" ? [1, -1] : []) {
        const parapet = [
          [-10, 9],
          [-7, 5],
          [7, 5],
          [10, 9],
        ];
        lines.add(
          String(border),
          parapet.map(([along, across]) => beside(a.at, b.at, along, across * out)),
        );
      }
      for (const line of tinted.filter((one) => bears(link.set, one))) {
        own.add(String(line.tint), line.runs === "through" ? [a.at, b.at] : side);
      }
    }
    const size = Painter.enlargement(scale);
    /** @type {(name: string) => Path2D} */
    const path = (name) => lines.paths.get(name) ?? new Path2D();
    drawWater(pen, path("water"), size);
    stroke(pen, path("unseen"), sepia, size, [2, 5]);
    stroke(pen, path("track"), "#b3261e", 2 * size, [7, 6]);
    stroke(pen, path("road"), ink, 3.6 * size);
    stroke(pen, path("road"), "#ead9a6", 1.8 * size);
    for (const [tint, line] of own.paths) stroke(pen, line, tint, 3 * size, [5, 6]);
    stroke(pen, path("bridge"), ink, 2 * size);
    stroke(pen, path("ford"), ink, 2 * size, [1, 4]);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Spot} spot
   * @param {number} scale
   */
  #drawPlace(pen, { thing, at, cell }, scale) {
    const look = this.editor.looks.of("place", thing.set);
    const size = Painter.enlargement(scale);
    const name = thing.set.name ?? (cell ? "" : thing.id);
    const town = towns[look.town?.[0] ?? (name ? "village" : "")];
    if (town) stamp(pen, town[0], at, town[1], ink, size);
    if (town && look.holder?.[0]) stamp(pen, pennant, at, this.editor.colourOf(look.holder[0]), ink, size);
    if (name) label(pen, String(name), [at[0], at[1] + 23 * size], 14 * size, ink);
    const words = showsWords(cell, scale) ? this.#wordsOn(thing) : "";
    if (words) label(pen, words, [at[0] - (town ? 10 * size : 0), at[1] - (town ? 25 : 14)], 12 * size, "#8c2f16");
  }

  /**
   * Gives the value that is being painted, as a place has it; or else a letter that has yet to be given a meaning.
   * @param {Thing} place
   */
  #wordsOn(place) {
    const field = this.editor.palette.fields.find(({ name }) => name === this.editor.board.tool.attribute);
    const value = field && place.set[field.name];
    if (!field || value === undefined || field.type.startsWith("list")) {
      return this.editor.letterOf(place) || this.#overlapOn(place);
    }
    if (field.type === "side") return this.editor.plan.nameOf("side", value).slice(0, 8);
    return value === true ? "✓" : String(value);
  }

  /**
   * Names the attributes that shade a place as a side's own, if there are several, since one shading hides another.
   * @param {Thing} place
   */
  #overlapOn({ set }) {
    const held = this.editor.palette.fields.filter(({ name, type }) => type === "side" && set[name]);
    const shading = held.filter(({ name }) => this.editor.looks.of("place", { [name]: set[name] }).area?.length);
    return shading.length < 2 ? "" : shading.map(({ name }) => name).join(", ");
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {(point: Point) => boolean} isInReach
   * @param {number} scale
   */
  #drawForces(pen, isInReach, scale) {
    const size = Painter.enlargement(scale);
    for (const { spot, nth, units } of this.editor.stacks()) {
      if (!isInReach(spot.at)) continue;
      const at = Painter.counterAt(spot.at, nth, scale);
      stamp(pen, counter, at, this.editor.colourOf(units[0].set.side), "#fff", size);
      Object.assign(pen, { font: `bold ${12 * size}px sans-serif`, fillStyle: "#fff" });
      pen.fillText(String(units.length), at[0], at[1] + 4.5 * size);
    }
  }
}

/**
 * Gives how far from a place its signs may be drawn, and how far to either side its words and counters. Those go no
 * further up or down than the signs.
 * @param {number} scale
 */
function marginsAt(scale) {
  const size = Painter.enlargement(scale);
  return { forWords: 130 * size, forSigns: 40 * size + 10 };
}

/**
 * Reports whether a place has room for words besides its name.
 * @param {Spot["cell"]} cell which a town has not
 * @param {number} scale
 */
function showsWords(cell, scale) {
  return !cell || scale >= leastForSigns;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Path2D} path
 * @param {number} size
 */
function drawWater(pen, path, size) {
  stroke(pen, path, "#3f7ea3", 5.5 * size);
  stroke(pen, path, "#a9c9da", 3 * size);
}

/**
 * Gives a point some way along a link from its middle, and some way to one side.
 * @param {Point} a one end
 * @param {Point} b
 * @param {number} along
 * @param {number} across
 * @returns {Point}
 */
function beside(a, b, along, across) {
  const [x, y] = midway(a, b);
  const [east, south] = [b[0] - a[0], b[1] - a[1]].map((length) => length / (distance(a, b) || 1));
  return [x + east * along - south * across, y + south * along + east * across];
}
