// The tab Play: what a check has found, which is also ringed on the map, and what can be done with a finished scenario.

import { button, fill, find, make, shape } from "../dom.js";
import { ring } from "./board.js";
import { counted } from "./plan.js";
import { request } from "./server.js";
import { pointTool } from "./towns.js";

/** @import { Editor } from "./editor.js" */
/** @import { Stamp } from "./work.js" */

/**
 * As design.Findings describes.
 * @typedef {{ message: string, isError: boolean, where: string, sort: string, id: string, places: string[] | null }} Problem
 * @typedef {{ stamp: Stamp, problems: Problem[], colours: Record<string, string> }} Findings
 */

/** Milliseconds without a change, after which the scenario is checked. */
const lull = 500;

export class PlayTab {
  name = "Play";
  /** @type {Findings} */
  findings = { stamp: {}, problems: [], colours: {} };
  #forms = find("#play");
  #verdict = find("#verdict");
  #timer = 0;
  #isChecking = false;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.#verdict.onclick = () => editor.show(this);
  }

  tool() {
    return pointTool(this.editor);
  }

  get isUpToDate() {
    const { work } = this.editor;
    return work.waiting.length === 0 && JSON.stringify(this.findings.stamp) === JSON.stringify(work.state.stamp);
  }

  /** Has the scenario checked once it has been saved, and left alone for a moment. */
  checkSoon() {
    clearTimeout(this.#timer);
    this.#verdict.ariaBusy = String(!this.isUpToDate);
    if (!this.isUpToDate) this.#timer = setTimeout(() => this.#check(), lull);
  }

  async #check() {
    const { editor } = this;
    const { stamp } = editor.work.state;
    if (this.#isChecking || editor.work.waiting.length > 0) return;
    this.#isChecking = true;
    const findings = await request("check").catch(() => null);
    this.#isChecking = false;
    if (!findings) return void setTimeout(() => this.checkSoon(), 4 * lull);
    const haveNewColours = JSON.stringify(findings.colours) !== JSON.stringify(this.findings.colours);
    this.findings = findings;
    if (!this.isUpToDate && stamp === editor.work.state.stamp) await editor.lookForChanges();
    const { problems } = this.findings;
    const errors = problems.filter(({ isError }) => isError).length;
    const words =
      errors > 0
        ? counted(errors, "problem")
        : problems.length > 0
          ? counted(problems.length, "warning")
          : "Ready to play";
    Object.assign(this.#verdict, { hidden: false, textContent: words, className: errors > 0 ? "" : "plain" });
    this.ringProblems();
    if (haveNewColours) editor.board.redraw();
    if (haveNewColours || editor.tab === this) editor.pane.refresh();
    this.checkSoon();
  }

  /** Rings the places that the problems are about, with the number of the first. */
  ringProblems() {
    const { ground, board } = this.editor;
    const ringed = new Set();
    const marks = this.findings.problems.flatMap(({ places, isError }, i) =>
      (places ?? []).flatMap((id) => {
        const at = !ringed.has(id) && ground.spots.get(id)?.at;
        if (!at) return [];
        ringed.add(id);
        const className = isError ? "wrong" : "doubted";
        return [
          ring(className, at, 36),
          shape("text", { class: className, x: at[0] - 36, y: at[1] - 26 }, String(i + 1)),
        ];
      }),
    );
    fill(board.layers.problems, ...marks);
  }

  build() {
    const { problems } = this.findings;
    const hasErrors = problems.some(({ isError }) => isError);
    for (const one of this.#forms.querySelectorAll("button[name=do]")) one.toggleAttribute("disabled", hasErrors);
    const items = problems.map((problem) =>
      make(
        "li",
        { className: problem.isError ? "wrong" : "doubted" },
        button(
          "choice",
          () => this.#goTo(problem),
          problem.isError ? "" : "Warning: ",
          problem.message,
          make("small", {}, ` ${problem.where}`),
        ),
      ),
    );
    return [
      problems.length === 0 &&
        make("p", { className: "good" }, this.isUpToDate ? "The check has found nothing wrong." : "Checking…"),
      problems.length > 0 && make("ol", { id: "problems", className: "problems" }, ...items),
      hasErrors &&
        make("p", {}, "It can be simulated and played once no problem is left. A warning does not stop that."),
      this.#forms,
    ];
  }

  /** @param {Problem} problem */
  #goTo({ sort, id, places }) {
    const { editor } = this;
    const thing = editor.plan.find(sort, id);
    if (places) editor.board.closeIn(editor.ground.pointOf(places[0]));
    if (thing && ["place", "link", "unit"].includes(sort)) editor.choose(thing);
    else if (sort) editor.show(editor.tabFor(sort));
  }
}
