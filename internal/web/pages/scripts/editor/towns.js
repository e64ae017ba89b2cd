// The tools that choose, name and move things on the map.

import { fill, make } from "../dom.js";
import { distance } from "../gestures.js";
import { ring } from "./board.js";
import { outlinesOf } from "./brush.js";
import { membersOf, moving } from "./forces.js";
import { Painter } from "./painter.js";
import { endsOf, several } from "./plan.js";

/** @import { Point } from "../lens.js" */
/** @import { Stroke } from "../gestures.js" */
/** @import { Tool } from "./board.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Spot } from "./ground.js" */
/** @import { Thing } from "./plan.js" */

/**
 * Chooses a place, a link or a unit by a click, and moves a town or a counter by a drag.
 * @param {Editor} editor
 * @returns {Tool}
 */
export function pointTool(editor) {
  const { ground, board, plan } = editor;
  /** @param {Point} point */
  const stackAt = (point) =>
    editor.stacks().findLast(({ spot, nth }) => {
      const { scale } = board.lens;
      return distance(point, Painter.counterAt(spot.at, nth, scale)) < 12 * Painter.enlargement(scale);
    });
  return {
    hint: "Click on anything to change it. Drag a town or a counter to move it.",
    tap: (point) => {
      const [stack, spot] = [stackAt(point), ground.spotAt(point, board.reach)];
      const link = ground.linkAt(point, board.reach / 2);
      const isOnSide = spot?.cell && distance(point, spot.at) > 24 && plan.find("link", link);
      if (stack) editor.choose(stack.units[0]);
      else editor.choose(spot && !isOnSide ? spot.thing : plan.find("link", link));
    },
    begin: (point) => {
      const [stack, spot] = [stackAt(point), ground.spotAt(point, board.reach)];
      if (stack) return moveUnits(editor, stack.units);
      if (spot && !spot.cell) return moveTown(editor, spot.thing);
      return spot?.thing.set.name ? dragToPlace(editor, (to) => exchange(editor, spot, to)) : undefined;
    },
  };
}

/**
 * Begins a drag that does something to the place where it ends.
 * @param {Editor} editor
 * @param {(spot: Spot) => void} drop
 * @returns {Stroke}
 */
export function dragToPlace(editor, drop) {
  const { ground, board } = editor;
  /** @type {Spot | undefined} */
  let over;
  const cancel = () => fill(board.layers.offer);
  return {
    move: (point) => {
      over = ground.spotAt(point, 2 * board.reach);
      fill(board.layers.offer, ...outlinesOf(editor, "offered", several(over)));
    },
    end: () => {
      cancel();
      if (over) drop(over);
    },
    cancel,
  };
}

/**
 * Moves the unit that is chosen, if it is in a stack, and otherwise all of them.
 * @param {Editor} editor
 * @param {Thing[]} stack
 */
function moveUnits(editor, stack) {
  const { chosen, plan, work } = editor;
  const units = chosen && stack.includes(chosen) ? [chosen, ...membersOf(plan, chosen)] : stack;
  return dragToPlace(editor, (to) => work.do(`Move ${plan.nameOf("unit", units[0].id)}`, moving(units, to.thing.id)));
}

/**
 * @param {Editor} editor
 * @param {Thing} town
 * @returns {Stroke}
 */
function moveTown(editor, town) {
  const { ground, work, plan } = editor;
  const { lie } = ground;
  return {
    move: (point) => {
      work.abandon();
      work.sketch([...ground.fixLooseTowns(), ground.placing(town.id, point)]);
      work.sketch(editor.keepingScan(lie));
    },
    end: () => work.finish(`Move ${plan.nameOf("place", town.id)}`),
    cancel: () => work.abandon(),
  };
}

/**
 * Moves a town on a grid, by giving each of two cells all that is said of the other.
 * @param {Editor} editor
 * @param {Spot} from
 * @param {Spot} to
 */
function exchange({ work }, { thing: from }, { thing: to }) {
  const cleared = Object.fromEntries(Object.keys({ ...from.set, ...to.set }).map((name) => [name, null]));
  if (from === to) return;
  work.do(`Move ${from.set.name}`, [
    { sort: "place", id: from.id, set: { ...cleared, ...to.set } },
    { sort: "place", id: to.id, set: { ...cleared, ...from.set } },
  ]);
}

/**
 * Names the place that is clicked on or, where there is none, makes a town.
 * @param {Editor} editor
 * @returns {Tool}
 */
export function nameTool(editor) {
  const { ground, board, plan, work } = editor;
  return {
    hint: ground.grid
      ? "Click on a cell, type its name, and press Enter."
      : "Click where a town is, type its name, and press Enter.",
    cursor: (point) => {
      const spot = ground.spotAt(point, board.reach);
      return spot || ground.grid ? outlinesOf(editor, "cursor", several(spot)) : [ring("cursor", point, 8)];
    },
    begin: (point) => (ground.grid ? undefined : pointTool(editor).begin?.(point)),
    tap: (point) => {
      const old = ground.spotAt(point, board.reach)?.thing;
      if (!old && ground.grid) return;
      askAt(editor, point, "Its name", old?.set.name ?? "", (name) => {
        if (old) return work.do(`Name ${name}`, [{ sort: "place", id: old.id, set: { name: name || null } }]);
        const town = ground.placing(plan.freeID(name, "place"), point);
        work.do(`Add ${name}`, [...ground.fixLooseTowns(), { ...town, set: { ...town.set, name } }]);
      });
    },
  };
}

/**
 * Asks for some words in a box on the map. They are taken, if they have changed, when it is left by any way but Escape.
 * @param {Editor} editor
 * @param {Point} point
 * @param {string} question
 * @param {string} value
 * @param {(words: string) => void} take
 */
export function askAt({ board: { lens, frame } }, point, question, value, take) {
  const box = make("input", { className: "on-map", value, ariaLabel: question, placeholder: question, maxLength: 80 });
  const [x, y] = point.map((length, axis) => (length - lens.centre[axis]) * lens.scale);
  box.style.left = `clamp(0px, 50% + ${x}px - 5rem, 100% - 10rem)`;
  box.style.top = `clamp(0px, 50% + ${y + 12}px, 100% - 44px)`;
  box.onkeydown = ({ key }) => {
    if (key === "Escape") box.value = value;
    if (key === "Escape" || key === "Enter") lens.glass.focus({ preventScroll: true });
  };
  box.onblur = () => {
    box.onblur = null;
    box.remove();
    if (box.value.trim() !== value) take(box.value.trim());
  };
  frame.append(box);
  box.focus({ preventScroll: true });
  box.select();
}

/**
 * Lists the places at which a thing is.
 * @param {Editor} editor
 * @param {Thing | undefined} thing
 */
export function spotsOf({ ground }, thing) {
  const ids = { place: [thing?.id], unit: [thing?.set.at], link: endsOf(thing?.id ?? "") }[thing?.sort ?? ""] ?? [];
  return ids.flatMap((id) => ground.spots.get(id) ?? []);
}
