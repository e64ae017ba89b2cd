// The tab Armies: the order of battle as a tree, whose units are dragged onto the map or under each other.

import { button, fill, make } from "../dom.js";
import { distance } from "../gestures.js";
import { ArmyList } from "./army-list.js";
import { outlinesOf } from "./brush.js";
import { formOf } from "./fields.js";
import { changing, commandersOf, membersOf, ranked, standingUnder } from "./forces.js";
import { adder, choice, dab, menu } from "./pane.js";
import { counted, several, spaced } from "./plan.js";
import { rules } from "./server.js";
import { dragToPlace, pointTool } from "./towns.js";

/** @import { Child } from "../dom.js" */
/** @import { Tool } from "./board.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Attributes, Thing } from "./plan.js" */

export class ArmiesTab {
  name = "Armies";
  /** What a new unit goes under: a side or a unit. @type {Thing | undefined} */
  #above;
  #kind = rules.kinds[0]?.name ?? "";
  /** The unit that the next click on the map places. @type {Thing | undefined} */
  #placing;
  /** The thing of each line of the tree. @type {WeakMap<Element, Thing>} */
  #thingOf = new WeakMap();

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.list = new ArmyList(editor);
  }

  /** @returns {Tool} */
  tool() {
    const { editor } = this;
    const unit = this.#placing;
    this.#placing = undefined;
    if (!unit)
      return { ...pointTool(editor), hint: "Drag a unit from the list onto the map, or a counter to another place." };
    /** @param {import("../lens.js").Point} point */
    const spotAt = (point) => editor.ground.spotAt(point, 2 * editor.board.reach);
    return {
      hint: `Click where ${editor.plan.nameOf("unit", unit.id)} stands.`,
      cursor: (point) => outlinesOf(editor, "cursor", several(spotAt(point))),
      tap: (point) => {
        const spot = spotAt(point);
        if (spot) this.#change(unit, { at: spot.thing.id });
        editor.retool();
      },
    };
  }

  /**
   * @param {Thing} unit
   * @param {Attributes} set
   */
  #change(unit, set) {
    const { plan, work } = this.editor;
    work.do(`${"at" in set ? "Move" : "Change"} ${plan.nameOf("unit", unit.id)}`, changing(plan, unit, set));
  }

  /** @returns {Child[]} */
  build() {
    const { plan, chosen } = this.editor;
    const sides = plan.all("side");
    if (sides.length === 0) return [make("p", {}, "Add a side first, under Sides.")];
    if (!plan.has(this.#above)) this.#above = sides[0];
    const above = /** @type {Thing} */ (this.#above);
    const units = plan.all("unit");
    const lines = sides.flatMap((side) => [
      this.#sideLine(side),
      ...ranked(units.filter(({ set }) => set.side === side.id)).map(({ unit, depth }) => this.#unitLine(unit, depth)),
    ]);
    const strays = units.filter(({ set }) => !plan.find("side", set.side)).map((unit) => this.#unitLine(unit, 0));
    const kinds = menu(
      "new-kind",
      rules.kinds.map(({ name }) => [name, spaced(name)]),
      this.#kind,
      (kind) => (this.#kind = kind),
    );
    return [
      make(
        "div",
        { id: "tree", className: `tree scrolls ${chosen?.sort === "unit" ? "" : "tall"}` },
        ...lines,
        strays.length > 0 && make("h3", {}, "Of no side"),
        ...strays,
      ),
      make("h3", {}, `Add to ${plan.nameOf(above.sort, above.id)}`),
      adder("new-unit", "A unit's name", (name) => this.#add(name), Object.assign(kinds, { ariaLabel: "Its kind" })),
      Object.assign(
        button("plain", () => this.list.open(above), "Paste or upload a list"),
        { id: "bring-list" },
      ),
      ...(chosen?.sort === "unit" ? this.#unitForm(chosen) : []),
    ];
  }

  /** @param {string} name */
  #add(name) {
    const { plan, work } = this.editor;
    const above = /** @type {Thing} */ (this.#above);
    const kind = rules.kinds.find((one) => one.name === this.#kind);
    const set = { ...kind?.typical, name, kind: kind?.name, at: above.set.at, ...standingUnder(plan, above) };
    const id = plan.freeID(`${above.set.side ?? above.id} ${name}`, "unit");
    work.do(`Add ${name}`, [{ sort: "unit", id, set }]);
    this.editor.choose(plan.find("unit", id));
    if (kind?.isFormation) this.#above = this.editor.chosen;
  }

  /** @param {Thing} side */
  #sideLine(side) {
    const { editor } = this;
    const choose = () => {
      this.#above = side;
      editor.choose(undefined);
    };
    const line = choice(
      `tree-side-${side.id}`,
      this.#above === side,
      choose,
      dab(editor.colourOf(side.id)),
      make("b", {}, editor.plan.nameOf("side", side.id)),
    );
    this.#thingOf.set(line, side);
    return line;
  }

  /**
   * @param {Thing} unit
   * @param {number} depth
   */
  #unitLine(unit, depth) {
    const { editor } = this;
    const { plan } = editor;
    const choose = () => {
      const isFormation = rules.kinds.some((kind) => kind.name === unit.set.kind && kind.isFormation);
      this.#above = isFormation
        ? unit
        : (plan.find("unit", unit.set[rules.parent]) ?? plan.find("side", unit.set.side));
      editor.choose(unit);
    };
    const place = unit.set.at
      ? make("small", {}, plan.nameOf("place", unit.set.at))
      : make("small", { className: "owes" }, "not placed");
    const grip = make("span", { className: "grip", ariaHidden: "true" });
    const name = make(
      "span",
      { title: spaced(unit.set.kind ?? "") },
      make("span", {}, plan.nameOf("unit", unit.id)),
      this.#asideOn(unit),
    );
    const line = choice(`tree-${unit.id}`, editor.chosen === unit, choose, grip, name, place);
    line.style.paddingLeft = `${Math.min(depth, 6)}rem`;
    line.onpointerdown = (event) => event.button === 0 && this.#drag(unit, line, event);
    this.#thingOf.set(line, unit);
    return line;
  }

  /**
   * Gives a unit's strength, and its commander unless that goes without saying.
   * @param {Thing} unit
   */
  #asideOn({ set }) {
    const { plan } = this.editor;
    const typical = Object.keys(rules.kinds.find((kind) => kind.name === set.kind)?.typical ?? {});
    const notes = typical
      .map((name) => set[name])
      .filter((value) => typeof value === "number")
      .map(String);
    const hasOwn = set.commander && set.commander !== plan.get("unit", set[rules.parent]).commander;
    if (hasOwn && commandersOf(plan, set.side).length > 1) notes.push(plan.nameOf("commander", set.commander));
    return notes.length > 0 && make("span", { className: "faint" }, ` (${notes.join(", ")})`);
  }

  /**
   * Follows the pointer from a unit's line. It may be dropped on the map, or on another line.
   * @param {Thing} unit
   * @param {HTMLElement} line
   * @param {PointerEvent} press
   */
  #drag(unit, line, press) {
    const { board, plan } = this.editor;
    const ghost = make("div", { className: "ghost" }, plan.nameOf("unit", unit.id));
    const onMap = dragToPlace(this.editor, (spot) => this.#change(unit, { at: spot.thing.id }));
    /** @param {PointerEvent} event */
    const under = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY);
    line.setPointerCapture(press.pointerId);
    line.onpointermove = (event) => {
      if (!ghost.isConnected && distance([press.clientX, press.clientY], [event.clientX, event.clientY]) < 8) return;
      document.body.append(ghost);
      ghost.style.translate = `${event.clientX + 12}px ${event.clientY + 12}px`;
      if (board.frame.contains(under(event))) onMap.move(board.lens.pointAt([event.clientX, event.clientY]));
      else fill(board.layers.offer);
    };
    line.onpointerup = (event) => {
      const above = this.#thingOf.get(under(event)?.closest(".tree > *") ?? line);
      if (!ghost.isConnected) return;
      if (board.frame.contains(under(event))) return onMap.end();
      const canStandUnder =
        above?.sort === "side" || (rules.parent && above && above !== unit && !membersOf(plan, unit).includes(above));
      if (above && canStandUnder)
        this.#change(unit, { ...standingUnder(plan, above), ...(above.set.at && { at: above.set.at }) });
    };
    line.onlostpointercapture = () => {
      line.onpointermove = null;
      ghost.remove();
      onMap.cancel();
    };
  }

  /** @param {Thing} unit */
  #unitForm(unit) {
    const { editor } = this;
    const { plan, work } = editor;
    const name = plan.nameOf("unit", unit.id);
    const kind = rules.kinds.find((one) => one.name === unit.set.kind);
    const hasCommanders = commandersOf(plan, unit.set.side).length > 0;
    const leading = ["name", "kind", ...Object.keys(kind?.typical ?? {}), "at", "side", "commander"];
    const rank = (/** @type {{ name: string }} */ { name }) =>
      leading.includes(name) ? leading.indexOf(name) : leading.length;
    const fields = rules.fields.unit
      .filter((field) => (kind?.fields.includes(field.name) ?? true) && (hasCommanders || field.name !== "commander"))
      .sort((a, b) => rank(a) - rank(b));
    const members = membersOf(plan, unit);
    const place = () => {
      this.#placing = unit;
      editor.retool();
    };
    const remove = () =>
      work.do(
        `Remove ${name}`,
        [unit, ...members].map(({ id }) => ({ sort: "unit", id, remove: true })),
      );
    return [
      make("h2", {}, name),
      kind && make("small", {}, kind.description),
      make("p", {}, Object.assign(button("plain", place, "Put it on the map"), { id: "place-unit" })),
      ...formOf(editor, unit, fields, (set) => this.#change(unit, set)),
      Object.assign(
        button(
          "plain",
          remove,
          members.length > 0 ? `Remove it, with ${counted(members.length, "member")}` : "Remove it",
        ),
        { id: "remove" },
      ),
    ];
  }
}
