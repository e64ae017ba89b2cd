// The tools for what is only drawn, and has no effect on play.

import { make } from "../dom.js";
import { distance } from "../gestures.js";
import { ring } from "./board.js";
import { sweep } from "./brush.js";
import { distanceToLine } from "./ground.js";
import { choice, choices } from "./pane.js";
import { several, spaced } from "./plan.js";
import { askAt } from "./towns.js";

/** @import { Point } from "../lens.js" */
/** @import { Tool } from "./board.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Attributes } from "./plan.js" */

/** The least distance between two points of a piece, in the map's pixels. */
const spacing = 45;

export class SceneryForm {
  #kind = "water";

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  tool() {
    return sceneryTool(this.editor, this.#kind);
  }

  build() {
    const buttons = ["water", "trees", "hills", "marsh", "name", "rub out"].map((kind) => {
      const take = () => {
        this.#kind = kind;
        this.editor.retool();
      };
      return choice(`scenery-${kind.replace(" ", "-")}`, kind === this.#kind, take, spaced(kind));
    });
    const overScan = this.editor.ground.scan ? "With a scan, players are shown that in its place." : "";
    return [choices(...buttons), make("p", {}, `Scenery dresses the map, and has no effect on play. ${overScan}`)];
  }
}

/**
 * @param {Editor} editor
 * @param {string} kind that of a scenery block; or "name", or "rub out"
 * @returns {Tool}
 */
function sceneryTool(editor, kind) {
  const { ground, plan, work, board } = editor;
  /** @type {() => Attributes[]} */
  const pieces = () => several(plan.get("scenery").all);
  /** @param {Attributes[]} all */
  const having = (all) => [{ sort: "scenery", set: { all } }];
  /** @param {Point} point */
  const pieceAt = (point) =>
    pieces().findLast((piece) => {
      const points = [
        ...several(piece.at).map((xy) => ground.project(xy)),
        ...several(piece.beside).map((id) => ground.pointOf(id)),
      ];
      const before = (/** @type {number} */ i) => points[piece.kind === "water" && piece.at ? Math.max(0, i - 1) : i];
      return points.some((one, i) => distanceToLine(point, before(i), one) < board.reach);
    });
  /** @type {Tool} */
  const tool = { hint: "Drag to draw it.", cursor: (point) => [ring("cursor", point, 8)] };
  if (kind === "rub out") {
    tool.hint = "Click on the scenery that is to go.";
    tool.tap = (point) => {
      const piece = pieceAt(point);
      if (piece) work.do("Rub out scenery", having(pieces().filter((other) => other !== piece)));
    };
  } else if (kind === "name") {
    tool.hint = "Click on some scenery, or on a cell beside water or woods, and type the name.";
    tool.tap = (point) => {
      const [piece, spot] = [pieceAt(point), ground.spotAt(point, board.reach)];
      if (!piece && !spot) return;
      askAt(editor, point, "Its name", piece?.name ?? "", (name) => {
        const cover = spot && editor.looks.of("place", spot.thing.set).ground?.[0];
        const named = { ...(piece ?? { kind: cover ?? "water", beside: [spot?.thing.id] }), name };
        const rest = pieces().filter((other) => JSON.stringify(other) !== JSON.stringify(piece));
        work.do(`Name ${name}`, having(name || piece?.at ? [...rest, named] : rest));
      });
    };
  } else {
    tool.begin = (start) => {
      const earlier = pieces();
      /** @type {Point[]} */
      const points = [];
      return sweep(editor, start, `Draw ${kind}`, (point) => {
        if (points.length > 0 && distance(point, points[points.length - 1]) < spacing) return;
        points.push(point);
        work.abandon();
        const at = points.map((one) => ground.xyAt(one));
        if (kind !== "water" || at.length > 1) work.sketch(having([...earlier, { kind, at }]));
      });
    };
  }
  return tool;
}
