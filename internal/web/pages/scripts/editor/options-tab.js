// The tab Options: the scenario's name and dates, its rules, and their options.

import { find, make } from "../dom.js";
import { formOf } from "./fields.js";
import { rules } from "./server.js";
import { pointTool } from "./towns.js";

/** @import { Editor } from "./editor.js" */
/** @import { Field } from "./server.js" */

const example = rules.turnsIn === "months" ? "1712-10 or October 1712" : "1813-05-01 or 1 May 1813";

/** The keys of the scenario block. @type {Field[]} */
const ownFields = [
  { name: "name", type: "text", description: "", isUsual: true },
  { name: "start", type: "date", description: `The date of turn 1, as in ${example}.`, isUsual: true },
  { name: "turns", type: "whole number", description: "How many are played.", isUsual: true },
];

export class OptionsTab {
  name = "Options";
  #rulesForm = find("#rules");

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  tool() {
    return pointTool(this.editor);
  }

  build() {
    const { editor } = this;
    /** @param {string} sort */
    const setting = (sort) => ({ sort, id: "", set: editor.plan.get(sort) });
    return [
      ...formOf(
        editor,
        setting("scenario"),
        ownFields.filter(({ name }) => rules.turnsIn || name !== "start"),
      ),
      make("h2", {}, `The options of ${rules.title}`),
      ...formOf(editor, setting("options"), rules.fields.options),
      make("h2", {}, "Other rules"),
      this.#rulesForm,
    ];
  }
}
