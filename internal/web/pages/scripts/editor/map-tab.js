// The tab Map: a button for each job, and under them the form of the one that is being done.

import { button, make } from "../dom.js";
import { formOf } from "./fields.js";
import { LineForm } from "./line-form.js";
import { PaintForm } from "./paint-form.js";
import { choice } from "./pane.js";
import { GridForm } from "./regrid.js";
import { ScanForm } from "./scan-form.js";
import { SceneryForm } from "./scenery.js";
import { rules } from "./server.js";
import { nameTool, pointTool } from "./towns.js";

/** @import { Child } from "../dom.js" */
/** @import { Tool } from "./board.js" */
/** @import { Editor } from "./editor.js" */

/**
 * Without a tool of its own, it has the one that chooses and moves things.
 * @typedef {{ build: () => Child[], tool: () => Tool | null }} Job
 */

const howToChoose = "Click on a place or a road to see all that can be said of it.";
const howToMove = "With any tool, the wheel zooms, and the right button or two fingers move the map.";
const howToSayMore = "To say more of a place, go to Choose and click on it.";

export class MapTab {
  name = "Map";
  /** Its name among the jobs. */
  job = "point";

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    /** @type {Record<string, Job>} */
    this.jobs = {
      point: { build: () => this.#chosenForm(), tool: () => null },
      paint: new PaintForm(editor),
      lines: new LineForm(editor),
      names: { build: () => [make("p", {}, howToSayMore)], tool: () => nameTool(editor) },
      scenery: new SceneryForm(editor),
      grid: new GridForm(editor),
      scan: new ScanForm(editor),
    };
  }

  tool() {
    return this.jobs[this.job].tool() ?? pointTool(this.editor);
  }

  build() {
    const own = this.editor.ground.grid
      ? { lines: "Lines", names: "Names", grid: "Grid" }
      : { names: "Towns", lines: "Roads" };
    const names = { point: "Choose", paint: "Paint", ...own, scenery: "Scenery", scan: "Scan" };
    const buttons = Object.entries(names).map(([job, words]) => {
      const take = () => {
        this.job = job;
        this.editor.retool();
      };
      return choice(`job-${job}`, job === this.job, take, words);
    });
    return [make("div", { className: "choices jobs" }, ...buttons), ...this.jobs[this.job].build()];
  }

  #chosenForm() {
    const { editor } = this;
    const { chosen, plan, ground, work } = editor;
    if (!chosen || !["place", "link"].includes(chosen.sort)) {
      return [make("p", {}, howToChoose), make("p", { className: "faint" }, howToMove)];
    }
    const name = plan.nameOf(chosen.sort, chosen.id);
    const remove = () => {
      const { lie } = ground;
      work.sketch([{ sort: chosen.sort, id: chosen.id, remove: true }]);
      work.do(`Remove ${name}`, editor.keepingScan(lie));
    };
    const isCell = Boolean(ground.spots.get(chosen.id)?.cell);
    const fields = rules.fields[chosen.sort].filter(({ name }) => !isCell || !/^[xy]$/.test(name));
    return [
      make("h2", {}, isCell && name !== chosen.id ? `${name} (${chosen.id})` : name),
      ...formOf(editor, chosen, fields),
      !isCell && Object.assign(button("plain", remove, "Remove it"), { id: "remove" }),
    ];
  }
}
