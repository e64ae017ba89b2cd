// Bringing in an order of battle from a spreadsheet, with its columns and its words matched on the screen.

import { button, fill, make } from "../dom.js";
import { hasFilesToSend } from "../sizes.js";
import { assigning } from "./forces.js";
import { labelled, menu } from "./pane.js";
import { counted, spaced } from "./plan.js";
import { given, request, rules } from "./server.js";

/** @import { Child } from "../dom.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Edit, Thing } from "./plan.js" */

/**
 * As design.ArmyList and design.ArmyReading describe.
 * @typedef {{ attribute: string, written: string, meant: string }} Match
 * @typedef {{ rows: string[][], headings: number, columns: string[] | null, side: string, kind: string, matches: Match[] }} List
 * @typedef {{ list: List, edits: Edit[], problems: string[] }} Reading
 */

const rowsShown = 6;

export class ArmyList {
  #dialog = make("dialog", { id: "army-list", className: "editor-dialog", ariaLabel: "An order of battle" });
  #body = make("div", {});
  #said = make("div", { role: "alert" });
  #questionsAsked = 0;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.#dialog.append(make("h2", {}, "An order of battle from a spreadsheet"), this.#said, this.#body);
    document.body.append(this.#dialog);
  }

  /** @param {Thing} above what is chosen in the tree, whose side is that of any row which does not say */
  open(above) {
    const side = above.set.side ?? above.id;
    const pasted = make("textarea", { id: "pasted", rows: 8, wrap: "off" });
    const tab = make("input", { id: "list-tab" });
    const file = make("input", { type: "file", id: "list-file", accept: ".csv,.tsv,.txt,.xlsx,.ods" });
    /** @param {File | undefined} sent */
    const read = (sent) =>
      this.#ask(async () => {
        const list = await request("army-list", { file: sent, tab: tab.value.trim() });
        return { ...list, side, kind: rules.kinds[0]?.name ?? "" };
      });
    file.setAttribute("data-most-mb", String(given.mostMB));
    file.onchange = () => hasFilesToSend(file) && read(file.files?.[0]);
    const next = () => read(pasted.value.trim() ? new File([pasted.value], "what was pasted.csv") : file.files?.[0]);
    fill(this.#said);
    fill(
      this.#body,
      labelled("Paste its cells, with a row for each unit", pasted),
      labelled("Or choose its file", file, "A .csv, .xlsx or .ods file. It is only read, and is not kept."),
      labelled("Its tab, if it has several", tab),
      this.#buttons(Object.assign(button("", next, "Next"), { id: "read-list" })),
    );
    this.#dialog.showModal();
  }

  /** @param {Child} main */
  #buttons(main) {
    return make(
      "p",
      { className: "bar" },
      main,
      button("plain", () => this.#dialog.close(), "Cancel"),
    );
  }

  /**
   * Has the server read a list, and shows how it has.
   * @param {() => Promise<List> | List} listed
   */
  async #ask(listed) {
    const question = ++this.#questionsAsked;
    document.getElementById("add-list")?.setAttribute("disabled", "");
    try {
      await this.editor.work.settled();
      /** @type {Reading} */
      const reading = await request("army-reading", { list: await listed() });
      if (question !== this.#questionsAsked) return;
      const focused = document.activeElement?.id ?? "";
      fill(this.#said);
      fill(this.#body, ...this.#matching(reading));
      document.getElementById(focused)?.focus();
    } catch (failure) {
      fill(this.#said, make("p", { className: "notice problem" }, /** @type {Error} */ (failure).message));
    }
  }

  /** @param {Reading} reading */
  #matching({ list, edits, problems }) {
    const { plan, work } = this.editor;
    /** @param {Partial<List>} changes */
    const change = (changes) => this.#ask(() => Object.assign(list, changes));
    const units = edits.filter(({ sort }) => sort === "unit");
    const known = units.filter(({ id }) => plan.find("unit", id)).length;
    const isSettled = units.length > 0 && list.matches.every((match) => match.meant || !isNeeded(match));
    const add = () => {
      work.sketch(edits);
      work.do(`Add ${counted(units.length, "unit")}`, assigning(plan));
      this.#dialog.close();
    };
    /** @type {[string, string][]} */
    const rows = list.rows.slice(0, 10).map((row, i) => [String(i), `Row ${i + 1}: ${row.join(", ").slice(0, 40)}`]);
    return [
      labelled(
        "Headings",
        menu("list-headings", [["-1", "There are none"], ...rows], String(list.headings), (row) =>
          change({ headings: Number(row), columns: null }),
        ),
      ),
      make("p", {}, "Say what each column holds."),
      this.#table(list, change),
      labelled(
        "Side, where a row does not say",
        menu("list-side", this.#optionsFor("side"), list.side, (side) => change({ side })),
      ),
      labelled(
        "Kind, where a row does not say",
        menu("list-kind", this.#optionsFor("kind"), list.kind, (kind) => change({ kind })),
      ),
      list.matches.length > 0 && make("h3", {}, "Say what these stand for"),
      ...list.matches.map((match, i) => this.#matchRow(match, i, () => change({}))),
      isSettled && make("p", {}, make("b", {}, "That gives: "), this.#summary(edits)),
      ...problems.slice(0, 20).map((problem) => make("p", { className: "notice" }, problem)),
      problems.length > 20 && make("p", { className: "notice" }, `There are ${problems.length - 20} more such rows.`),
      known > 0 &&
        make(
          "p",
          { className: "notice" },
          `The scenario has ${known} of them already, which will be brought up to date.`,
        ),
      this.#buttons(
        Object.assign(button("", add, `Add ${counted(units.length, "unit")}`), {
          id: "add-list",
          disabled: !isSettled,
        }),
      ),
    ];
  }

  /**
   * Counts the units of each side and commander.
   * @param {Edit[]} edits
   */
  #summary(edits) {
    /** @type {(sort: string, id: string) => string} */
    const nameOf = (sort, id) =>
      edits.find((edit) => edit.sort === sort && edit.id === id)?.set?.name ?? this.editor.plan.nameOf(sort, id);
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const { set = {} } of edits.filter(({ sort }) => sort === "unit")) {
      const owner = nameOf("side", set.side) + (set.commander ? `, under ${nameOf("commander", set.commander)}` : "");
      counts.set(owner, (counts.get(owner) ?? 0) + 1);
    }
    return `${[...counts].map(([owner, count]) => `${count} for ${owner}`).join("; ")}.`;
  }

  /**
   * @param {List} list
   * @param {(changes: Partial<List>) => void} change
   */
  #table(list, change) {
    const columns = list.columns ?? [];
    const fields = rules.fields.unit.toSorted((a, b) => Number(b.isUsual) - Number(a.isUsual));
    /** @type {[string, string][]} */
    const options = fields.map(({ name }) => [
      name,
      name === rules.parent ? `${spaced(name)} (what it is under)` : spaced(name),
    ]);
    const menus = columns.map((attribute, i) => {
      /** @param {string} chosen no other column keeps it */
      const take = (chosen) =>
        change({ columns: columns.map((other, j) => (j === i ? chosen : other === chosen ? "" : other)) });
      const select = menu(`column-${i}`, [["", "Leave out"], ...options], attribute, take);
      return make("th", {}, Object.assign(select, { ariaLabel: `Column ${i + 1}` }));
    });
    const first = Math.max(0, list.headings);
    const rows = list.rows
      .slice(first, first + rowsShown)
      .map((row, n) =>
        make(
          "tr",
          {},
          ...columns.map((attribute, i) =>
            make(first + n === list.headings ? "th" : "td", { className: attribute ? "" : "faint" }, row[i]),
          ),
        ),
      );
    return make("div", { className: "listing", tabIndex: 0 }, make("table", {}, make("tr", {}, ...menus), ...rows));
  }

  /**
   * @param {Match} match
   * @param {number} index
   * @param {() => void} changed
   */
  #matchRow(match, index, changed) {
    const { attribute, written } = match;
    /** @type {[string, string][]} */
    const options = [["", isNeeded(match) ? "Choose…" : "Leave it empty"], ...this.#optionsFor(attribute)];
    if (attribute === "side" || attribute === "commander") options.push(["+", `A new ${attribute}`]);
    const select = menu(`match-${index}`, options, match.meant, (meant) => {
      match.meant = meant;
      changed();
    });
    select.classList.toggle("owes", !match.meant);
    return labelled(`${spaced(attribute)}: “${written}”`, select);
  }

  /**
   * @param {string} attribute a unit's
   * @returns {[string, string][]}
   */
  #optionsFor(attribute) {
    const { plan, ground } = this.editor;
    const { type = "", choices = null } = rules.fields.unit.find(({ name }) => name === attribute) ?? {};
    const things = plan.all(type).filter(({ id, set }) => set.name || type !== "place" || !ground.spots.get(id)?.cell);
    const hasNamesake = (/** @type {string} */ id) =>
      things.some((other) => other.id !== id && other.set.name === plan.nameOf(type, id));
    return (
      choices?.map((one) => [one, spaced(one)]) ??
      things.map(({ id }) => [id, plan.nameOf(type, id) + (hasNamesake(id) ? ` (${id})` : "")])
    );
  }
}

/**
 * Reports whether a word must be given a meaning, since no unit can be without its attribute.
 * @param {Match} match
 */
function isNeeded({ attribute }) {
  return attribute === "side" || attribute === "kind";
}
