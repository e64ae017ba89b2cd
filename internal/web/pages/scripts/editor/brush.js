// The tools that paint places: a brush, a fill, and the one that cuts cells out of a grid.

import { distance } from "../gestures.js";
import { offerAlike } from "./alike.js";
import { outlined, ring } from "./board.js";
import { pitch } from "./grid.js";
import { pointsBetween } from "./ground.js";
import { valueFrom } from "./palette.js";
import { several, spaced } from "./plan.js";

/** @import { Point } from "../lens.js" */
/** @import { Stroke } from "../gestures.js" */
/** @import { Tool } from "./board.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Spot } from "./ground.js" */
/** @import { Brush } from "./palette.js" */
/** @import { Edit } from "./plan.js" */

/**
 * How paint is put on.
 * @typedef {object} Manner
 * @property {"brush" | "wide" | "fill" | "all"} reach
 * @property {boolean} adds whether an item joins those that a list has already
 */

/**
 * @param {Editor} editor
 * @param {Brush} brush
 * @param {Manner} manner
 * @returns {Tool}
 */
export function paintTool(editor, brush, manner) {
  const { ground, work, board } = editor;
  const { name } = brush.field;
  const label = `Paint ${brush.label.toLowerCase()}`;
  /** @type {(spots: Spot[]) => Edit[]} */
  const painting = (spots) =>
    spots.flatMap(({ thing }) => {
      let value = valueFrom(brush);
      if (manner.adds && Array.isArray(value)) value = [...new Set([...several(thing.set[name]), ...value])];
      const isSo = JSON.stringify(thing.set[name] ?? null) === JSON.stringify(value);
      return isSo ? [] : [{ sort: "place", id: thing.id, set: { [name]: value } }];
    });
  /** @param {Point} point */
  const under = (point) => {
    const spot = ground.spotAt(point, board.reach);
    return spot ? [spot, ...(manner.reach === "wide" && spot.cell ? ground.neighboursOf(spot) : [])] : [];
  };
  const same = `the same ${spaced(name).toLowerCase()}`;
  const hints = {
    brush: "Click or drag to paint.",
    wide: "Click or drag to paint.",
    fill: `Click to fill a cell, and all that touch it and have ${same}.`,
    all: `Click to fill all that have ${same}, anywhere on the map.`,
  };
  let withdrawOffer = () => {};
  /** @type {Tool} */
  const tool = {
    hint: hints[manner.reach],
    attribute: name,
    cursor: (point) => outlinesOf(editor, "cursor", under(point)),
    leave: () => withdrawOffer(),
  };
  if (manner.reach === "fill" || manner.reach === "all") {
    tool.tap = (point) => work.do(label, painting(under(point).flatMap((spot) => region(editor, spot, name, manner))));
    return tool;
  }
  tool.begin = (point) => {
    withdrawOffer();
    if (!ground.grid && under(point).length === 0) return undefined;
    return sweep(editor, point, label, (at) => work.sketch(painting(under(at))));
  };
  tool.tap = (point) => {
    const [spot] = under(point);
    if (!spot?.cell || !ground.scan || !brush.field.choices || manner.reach !== "brush") return;
    const isWanted = (/** @type {Spot} */ other) => painting([other]).length > 0;
    withdrawOffer = offerAlike(editor, spot, isWanted, (spots) => work.do(label, painting(spots)));
  };
  return tool;
}

/**
 * Begins a stroke that does something at every point that it passes, and is one step.
 * @param {Editor} editor
 * @param {Point} start
 * @param {string} label
 * @param {(point: Point) => void} touch
 * @returns {Stroke}
 */
export function sweep({ work }, start, label, touch) {
  let last = start;
  touch(start);
  return {
    move: (point) => {
      for (const between of pointsBetween(last, point)) touch(between);
      last = point;
    },
    end: () => work.finish(label),
    cancel: () => work.abandon(),
  };
}

/**
 * Lists the places that a fill reaches from one: those that have the same for an attribute, and the same letter.
 * @param {Editor} editor
 * @param {Spot} start
 * @param {string} attribute
 * @param {Manner} manner
 */
function region(editor, start, attribute, manner) {
  const { ground } = editor;
  const markOf = (/** @type {Spot} */ { thing }) => JSON.stringify([thing.set[attribute], editor.letterOf(thing)]);
  const mark = markOf(start);
  if (manner.reach === "all") return [...ground.spots.values()].filter((spot) => markOf(spot) === mark);
  const found = new Set([start]);
  for (const spot of found) {
    for (const other of ground.neighboursOf(spot)) {
      if (!found.has(other) && markOf(other) === mark) found.add(other);
    }
  }
  return [...found];
}

/**
 * @param {Editor} editor
 * @param {string} className
 * @param {Spot[]} spots
 */
export function outlinesOf({ ground: { grid }, board }, className, spots) {
  const cells = spots.flatMap(({ cell, at }) => (cell && grid ? [grid.cornersAbout(at)] : []));
  const towns = spots.filter((spot) => !spot.cell);
  return [outlined(className, cells), ...towns.map(({ at }) => ring(className, at, board.reach))];
}

/**
 * Cuts cells out of the grid or, if it begins in a hole, puts them back.
 * @param {Editor} editor
 * @returns {Tool}
 */
export function holeTool(editor) {
  const { ground, plan, work } = editor;
  /** @param {string} id */
  const isInUse = (id) => plan.get("place", id).name || plan.all("unit").some(({ set }) => set.at === id);
  return {
    hint: "Drag over cells to cut them out; one with a name or a unit stays. Begin in a hole to put them back.",
    cursor: (point) => {
      const { grid } = ground;
      return grid ? [outlined("cursor", [grid.cornersAbout(grid.centreOf(grid.cellAt(point)))])] : [];
    },
    begin: (start) => {
      const { grid, lie } = ground;
      if (!grid) return undefined;
      const cuts = Boolean(ground.spotIn(grid.cellAt(start)));
      return sweep(editor, start, cuts ? "Cut out cells" : "Put back cells", (point) => {
        const cell = grid.cellAt(point);
        const isWellInside = point === start || distance(point, grid.centreOf(cell)) < pitch / 2;
        if (
          grid.has(cell) &&
          isWellInside &&
          Boolean(ground.spotIn(cell)) === cuts &&
          !(cuts && isInUse(grid.idOf(cell)))
        ) {
          work.sketch([{ sort: "place", id: grid.idOf(cell), remove: cuts }]);
          work.sketch(editor.keepingScan(lie));
        }
      });
    },
  };
}
