// The tool that draws on links: through cells, along their sides, or from town to town.

import { fill } from "../dom.js";
import { distance, midway } from "../gestures.js";
import { outlined, ring } from "./board.js";
import { outlinesOf, sweep } from "./brush.js";
import { least } from "./grid.js";
import { distanceToLine } from "./ground.js";
import { bears, valueFrom } from "./palette.js";
import { endsOf, linkID, several } from "./plan.js";

/** @import { Point } from "../lens.js" */
/** @import { Stroke } from "../gestures.js" */
/** @import { Tool } from "./board.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Line } from "./palette.js" */
/** @import { Attributes, Edit } from "./plan.js" */

/** @typedef {{ rubsOut: boolean, bridges: boolean }} Manner */

/**
 * @param {Editor} editor
 * @param {Line | null} line null only joins towns
 * @param {Manner} manner
 * @returns {Tool}
 */
export function lineTool(editor, line, manner) {
  const { ground, board, work } = editor;
  const { grid } = ground;
  const runs = line?.runs ?? "through";
  const label = `${manner.rubsOut ? "Rub out" : "Draw"} ${line ? nameOfLine(line).toLowerCase() : "a link"}`;
  /** @param {string} id */
  const draw = (id) => work.sketch(editsFor(editor, id, line, manner));
  /** @type {Tool} */
  const tool = {
    hint: grid ? "Click on the side of a cell." : "Click on a road.",
    cursor: (point) => {
      const [a, b] = endsOf(ground.linkAt(point, board.reach) ?? "").map((id) => ground.pointOf(id));
      return b ? [outlined("cursor", [grid ? grid.sideBetween(a, b) : [a, b]])] : [];
    },
    tap: (point) => {
      const id = ground.linkAt(point, board.reach);
      const isOnTown = !grid && ground.spotAt(point, board.reach);
      if (id && !isOnTown) draw(id);
      work.finish(label);
    },
  };
  if (runs === "through") {
    tool.hint = grid ? "Drag through the cells." : "Drag from one town to the next, and on.";
    tool.cursor = (point) => outlinesOf(editor, "cursor", several(ground.spotAt(point, board.reach)));
    tool.begin = (point) =>
      grid ? follow(editor, throughCells(editor, grid, draw), point, label) : join(editor, point, label, draw);
  } else if (runs === "along" && grid) {
    const track = alongSides(editor, grid, draw);
    tool.hint = "Drag along the sides of the cells.";
    tool.cursor = (point) => [ring("cursor", track.nearest(point), 7)];
    tool.begin = (point) => follow(editor, track, point, label);
  }
  return tool;
}

/**
 * Names a line: "Road" for a flag, and "Red road" for a choice.
 * @param {Line} line
 */
export function nameOfLine({ label, field }) {
  return field.choices ? `${label} ${field.name.replaceAll("_", " ")}` : label;
}

/**
 * @param {Editor} editor
 * @param {string} id a link's
 * @param {Line | null} line
 * @param {Manner} manner
 * @returns {Edit[]}
 */
function editsFor({ plan, ground, palette }, id, line, manner) {
  const old = plan.find("link", id);
  const isRoad = !ground.grid && (line?.runs ?? "through") === "through";
  if (manner.rubsOut && isRoad) return old ? [{ sort: "link", id, remove: true }] : [];
  if (!line) return old ? [] : [{ sort: "link", id }];
  const { name, type } = line.field;
  const others = type.startsWith("list") ? several(old?.set[name]).filter((item) => item !== line.value) : [];
  const rest = others.length > 0 ? others : null;
  /** @type {Attributes} */
  const set = { [name]: manner.rubsOut ? rest : rest ? [...rest, line.value] : valueFrom(line) };
  const after = { ...old?.set, ...set };
  const has = (/** @type {string} */ runs) =>
    palette.lines.some((one) => one.runs === runs && !one.tint && bears(after, one));
  const bridge = palette.lines.find((one) => one.isBridge);
  if (manner.rubsOut && line.runs === "along" && !has("along")) {
    for (const one of palette.lines.filter(({ runs }) => runs === "across")) set[one.field.name] = null;
  } else if (!manner.rubsOut && manner.bridges && bridge && has("along") && has("through") && !has("across")) {
    set[bridge.field.name] = valueFrom(bridge);
  }
  const isSo = Object.entries(set).every(
    ([key, value]) => JSON.stringify(old?.set[key] ?? null) === JSON.stringify(value),
  );
  return isSo && (old || ground.grid) ? [] : [{ sort: "link", id, set }];
}

/**
 * The points that a line can run between on a grid, which are the cells' centres or their corners.
 * @typedef {object} Track
 * @property {(point: Point) => Point} nearest
 * @property {number} catches how near the pointer must come to one, so that a wavering hand makes no spur
 * @property {(stop: Point) => Point[]} next
 * @property {(from: Point, to: Point) => void} draw
 */

/**
 * @param {Editor} editor
 * @param {Grid} grid
 * @param {(id: string) => void} draw
 * @returns {Track}
 */
function throughCells(editor, grid, draw) {
  return {
    nearest: (point) => grid.centreOf(grid.cellAt(point)),
    catches: 23,
    next: (stop) => grid.neighboursOf(grid.cellAt(stop)).map((cell) => grid.centreOf(cell)),
    draw: (from, to) => drawBetween(editor, from, to, draw),
  };
}

/**
 * @param {Editor} editor
 * @param {Grid} grid
 * @param {(id: string) => void} draw
 * @returns {Track}
 */
function alongSides(editor, grid, draw) {
  const cornersNear = (/** @type {Point} */ point) => grid.cornersAbout(grid.centreOf(grid.cellAt(point)));
  const sideLength = distance(grid.corners[0], grid.corners[1]);
  return {
    nearest: (point) => least(cornersNear(point), (corner) => distance(corner, point)),
    catches: sideLength * 0.38,
    next: ([x, y]) =>
      grid.corners
        .flatMap(([across, down]) => cornersNear([x + across / 2, y + down / 2]))
        .filter((corner) => Math.abs(distance(corner, [x, y]) - sideLength) < 3),
    draw: (from, to) => {
      const [x, y] = midway(from, to);
      const [across, down] = [(from[1] - to[1]) / 2, (to[0] - from[0]) / 2];
      drawBetween(editor, [x + across, y + down], [x - across, y - down], draw);
    },
  };
}

/**
 * Draws on the link between the cells that two points are in, if both are on the map.
 * @param {Editor} editor
 * @param {Point} from
 * @param {Point} to
 * @param {(id: string) => void} draw
 */
function drawBetween({ ground }, from, to, draw) {
  const [a, b] = [ground.spotAt(from, 0), ground.spotAt(to, 0)];
  if (a && b && a !== b) draw(linkID(a.thing.id, b.thing.id));
}

/**
 * Begins a stroke that goes from stop to stop of a track, and leaves no gap.
 * @param {Editor} editor
 * @param {Track} track
 * @param {Point} start
 * @param {string} label
 * @returns {Stroke}
 */
function follow(editor, track, start, label) {
  let [stop, pointer] = [track.nearest(start), start];
  /** @param {Point} goal */
  const goTo = (goal) => {
    const from = stop;
    while (distance(stop, goal) > 1) {
      const nearer = track.next(stop).filter((next) => distance(next, goal) < distance(stop, goal));
      if (nearer.length === 0) return;
      const next = least(nearer, (one) => distance(one, goal) + distanceToLine(one, from, pointer));
      track.draw(stop, next);
      stop = next;
    }
  };
  const stroke = sweep(editor, start, label, (point) => {
    pointer = point;
    if (distance(point, track.nearest(point)) <= track.catches) goTo(track.nearest(point));
  });
  const end = () => {
    goTo(track.nearest(pointer));
    stroke.end();
  };
  return { ...stroke, end };
}

/**
 * Begins a stroke that joins each town that it comes to with the last, unless it begins at none.
 * @param {Editor} editor
 * @param {Point} start
 * @param {string} label
 * @param {(id: string) => void} draw
 * @returns {Stroke | undefined}
 */
function join(editor, start, label, draw) {
  const { ground, board } = editor;
  let last = ground.spotAt(start, board.reach);
  if (!last) return undefined;
  const stroke = sweep(editor, start, label, (point) => {
    const town = ground.spotAt(point, board.reach);
    if (town && last && town.thing !== last.thing) draw(linkID(town.thing.id, last.thing.id));
    last = town ?? last;
    fill(board.layers.offer, last && outlined("cursor", [[last.at, point]]));
  });
  /** @param {() => void} stop */
  const tidily = (stop) => () => {
    fill(board.layers.offer);
    stop();
  };
  return { move: stroke.move, end: tidily(stroke.end), cancel: tidily(stroke.cancel) };
}
