// The tab Sides: each side with its commanders, and how it stands to the others.

import { button, make } from "../dom.js";
import { ask } from "../sending.js";
import { formOf } from "./fields.js";
import { assigning, commandersOf } from "./forces.js";
import { adder, dab, folded, labelled, menu } from "./pane.js";
import { counted, several } from "./plan.js";
import { rules } from "./server.js";
import { pointTool } from "./towns.js";

/** @import { Editor } from "./editor.js" */
/** @import { Edit, Thing } from "./plan.js" */

/** The attributes of a side that list others. */
const relations = ["allies", "neutrals"];

export class SidesTab {
  name = "Sides";

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  tool() {
    return pointTool(this.editor);
  }

  build() {
    const { plan, work } = this.editor;
    /** @param {string} name */
    const add = (name) =>
      work.do(`Add ${name}`, [{ sort: "side", id: plan.freeID(name, "side", "commander"), set: { name } }]);
    return [...plan.all("side").map((side) => this.#sideCard(side)), adder("new-side", "Another side's name", add)];
  }

  /** @param {Thing} side */
  #sideCard(side) {
    const { editor } = this;
    const { plan } = editor;
    const commanders = commandersOf(plan, side.id);
    const others = plan.all("side").filter((other) => other !== side);
    return make(
      "section",
      { className: "card" },
      make("h2", {}, dab(editor.colourOf(side.id)), plan.nameOf("side", side.id)),
      ...formOf(
        editor,
        side,
        rules.fields.side.filter(({ name }) => !relations.includes(name)),
      ),
      ...others.map((other) => this.#relationRow(side, other)),
      make("h3", {}, "Commanders"),
      commanders.length === 0 && make("small", {}, "With none named, one player commands the whole side."),
      ...commanders.map((commander) => this.#commanderForm(commander)),
      adder(`new-commander-${side.id}`, "A commander's name", (name) => {
        const id = plan.freeID(name, "commander", "side");
        // A unit may name the commander that a side has until it is given one of its own.
        const implied = plan.all("unit").filter(({ set }) => commanders.length === 0 && set.commander === side.id);
        editor.work.sketch([
          { sort: "commander", id, set: { side: side.id, name } },
          ...implied.map((unit) => ({ sort: "unit", id: unit.id, set: { commander: id } })),
        ]);
        editor.work.do(`Add ${name}`, assigning(plan));
      }),
      button("plain", () => this.#removeSide(side), "Remove this side"),
    );
  }

  /**
   * @param {Thing} side
   * @param {Thing} other
   */
  #relationRow(side, other) {
    const { plan, work } = this.editor;
    /** @type {(one: Thing, relation: string, named: Thing) => boolean} */
    const names = (one, relation, named) => several(one.set[relation]).includes(named.id);
    const now = relations.find((relation) => names(side, relation, other) || names(other, relation, side)) ?? "";
    /** @type {(one: Thing, named: Thing, wanted: string) => Edit} */
    const listing = (one, named, wanted) => {
      const lists = relations.map((relation) => {
        const ids = [
          ...several(one.set[relation]).filter((id) => id !== named.id),
          ...(relation === wanted ? [named.id] : []),
        ];
        return [relation, ids.length > 0 ? ids : null];
      });
      return { sort: "side", id: one.id, set: Object.fromEntries(lists) };
    };
    const options = /** @type {[string, string][]} */ ([
      ["", "At war"],
      ["neutrals", "At peace"],
      ["allies", "Allied"],
    ]);
    const take = (/** @type {string} */ wanted) =>
      work.do("Change an alliance", [listing(side, other, wanted), listing(other, side, "")]);
    return labelled(
      `With ${plan.nameOf("side", other.id)}`,
      menu(`relation-${side.id}-${other.id}`, options, now, take),
    );
  }

  /** @param {Thing} commander */
  #commanderForm(commander) {
    const { editor } = this;
    const { plan, work } = editor;
    const name = plan.nameOf("commander", commander.id);
    const remove = () => {
      work.sketch([{ sort: "commander", id: commander.id, remove: true }]);
      work.do(`Remove ${name}`, assigning(plan));
    };
    const fields = rules.fields.commander.filter((field) => field.name !== "side");
    return folded(
      `commander-${commander.id}`,
      name,
      ...formOf(editor, commander, fields),
      button("plain", remove, "Remove him"),
    );
  }

  /** @param {Thing} side */
  async #removeSide(side) {
    const { plan, work } = this.editor;
    const name = plan.nameOf("side", side.id);
    const units = plan.all("unit").filter(({ set }) => set.side === side.id);
    if (units.length > 0 && !(await ask(`Remove ${name}, with its ${counted(units.length, "unit")}?`, "Remove them")))
      return;
    const gone = [...units, ...commandersOf(plan, side.id), side];
    work.do(
      `Remove ${name}`,
      gone.map(({ sort, id }) => ({ sort, id, remove: true })),
    );
  }
}
