// The steps that the referee takes. Each shows at once, and waits in the browser's storage until the server has saved it.

import { forget, keep, keyOf, recall } from "../kept.js";
import { Plan } from "./plan.js";
import { given, newID, Refusal, request, rules } from "./server.js";

/** @import { Edit, Thing } from "./plan.js" */

/** @typedef {Record<string, string>} Stamp */
/** @typedef {{ things: Thing[], spots: Record<string, [number, number]>, letters: Record<string, string> }} Contents */
/**
 * As design.State describes.
 * @typedef {{ stamp: Stamp, undo: string, redo: string, broken?: string, contents?: Contents, renamed?: Record<string, string> }} State
 */
/** @typedef {{ id: string, address: "step" | "undo" | "redo", label: string, edits: Edit[] }} Step */

/** Milliseconds between two tries, while the server cannot be reached. */
const pause = 1500;
const storageKey = keyOf(given.key, "editor", "");

export class Work {
  plan = new Plan();
  /** As the server last told it. @type {State} */
  state = { stamp: {}, undo: "", redo: "" };
  /** @type {Contents} */
  contents = { things: [], spots: {}, letters: {} };
  /** Those that are not saved yet, oldest first. @type {Step[]} */
  waiting = [];
  /** Why the first of them has not been saved. Unless its status is 0, that waits for the referee. @type {Refusal | null} */
  refusal = null;
  /** Whether those that wait would outlast the page. */
  isKept = true;
  /** Is told the edits that the plan has had, or nothing if any of it may have changed. @type {(edits?: Edit[]) => void} */
  onChange = () => {};
  /** Is called when anything else may have. */
  onProgress = () => {};

  /** The edits of the step that is being made. @type {Edit[]} */
  #sketched = [];
  /** What would take them back, oldest first. @type {Edit[]} */
  #inverses = [];
  /** @type {Promise<void> | null} */
  #sending = null;
  #stepsTaken = 0;

  /** Reads the scenario, and takes up any steps that an earlier page left unsaved. */
  async load() {
    const kept = recall(storageKey);
    this.waiting = kept?.waiting ?? [];
    this.take(await request("state"));
    if (kept) this.state.stamp = kept.stamp;
    this.#send();
  }

  /**
   * Shows some edits, as a part of the step that finish will end.
   * @param {Edit[]} edits
   */
  sketch(edits) {
    for (const edit of edits) {
      this.#inverses.push(...this.plan.apply(edit));
      this.#sketched.push(edit);
    }
    if (edits.length > 0) this.onChange(edits);
  }

  /** @param {string} label */
  finish(label) {
    const edits = this.#sketched;
    this.#sketched = [];
    this.#inverses = [];
    if (edits.length > 0) this.#add({ id: newID(), address: "step", label, edits });
  }

  /** Takes back all that has been sketched. */
  abandon() {
    const inverses = this.#inverses.reverse();
    this.#sketched = [];
    this.#inverses = [];
    for (const edit of inverses) this.plan.apply(edit);
    if (inverses.length > 0) this.onChange(inverses);
  }

  /**
   * Takes a whole step.
   * @param {string} label
   * @param {Edit[]} edits
   */
  do(label, edits) {
    this.sketch(edits);
    this.finish(label);
  }

  /**
   * Takes a step that changes ids, and lets nothing be touched until they are known.
   * @param {string} label
   * @param {Edit[]} edits
   */
  async doAndWait(label, edits) {
    const parts = document.querySelectorAll(".editor > :is(.board, .side)");
    for (const part of parts) part.toggleAttribute("inert", true);
    this.#add({ id: newID(), address: "step", label, edits });
    await this.settled();
    for (const part of parts) part.toggleAttribute("inert", false);
  }

  /** @param {"undo" | "redo"} address */
  travel(address) {
    this.#add({ id: newID(), address, label: "", edits: [] });
  }

  /** Waits until nothing is being sent, and reports whether all is saved. */
  async settled() {
    while (this.#sending) await this.#sending;
    return this.waiting.length === 0;
  }

  /**
   * Goes on after a refusal, from the files as they now are.
   * @param {number} dropped how many of the steps that wait to give up, from the first
   */
  async resume(dropped) {
    const state = await request("state");
    this.waiting.splice(0, dropped);
    this.refusal = null;
    this.take(state);
    this.#send();
  }

  /** Reads the files again, and returns the names of any that another program has changed. */
  async refresh() {
    const stepsBefore = this.#stepsTaken;
    if (this.waiting.length > 0) return [];
    /** @type {State} */
    const state = await request("state");
    const [old, now] = [this.state.stamp, state.stamp];
    const changed = Object.keys({ ...old, ...now }).filter((name) => old[name] !== now[name]);
    if (this.#stepsTaken !== stepsBefore || (changed.length === 0 && state.broken === this.state.broken)) return [];
    this.take(state);
    return changed;
  }

  /**
   * Takes what the server says, and shows over it the steps that it has yet to hear of.
   * @param {State} state
   */
  take(state) {
    this.state = state;
    this.#stepsTaken++;
    if (state.contents) {
      const renamed = new Map(Object.entries(state.renamed ?? {}));
      const unsaved = [...this.waiting.flatMap((step) => step.edits), ...this.#sketched];
      this.contents = state.contents;
      this.plan.adopt(state.contents.things, renamed);
      for (const edit of unsaved) this.plan.apply(follow(edit, renamed));
      this.onChange();
    }
    this.#store();
  }

  /** @param {Step} step */
  #add(step) {
    this.waiting.push(step);
    this.#stepsTaken++;
    this.#store();
    this.#send();
  }

  #store() {
    if (this.waiting.length === 0) forget(storageKey);
    this.isKept = this.waiting.length === 0 || keep(storageKey, { stamp: this.state.stamp, waiting: this.waiting });
    this.onProgress();
  }

  #send() {
    this.#sending ??= this.#sendAll().finally(() => {
      this.#sending = null;
    });
  }

  async #sendAll() {
    while (this.waiting.length > 0 && !this.refusal?.status) {
      const [step] = this.waiting;
      try {
        const state = await request(step.address, { id: step.id, step, seen: this.state.stamp });
        this.waiting.shift();
        this.refusal = null;
        this.take(state);
      } catch (failure) {
        if (!(failure instanceof Refusal)) throw failure;
        this.refusal = failure;
        this.onProgress();
        if (failure.status === 0) await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  }
}

/**
 * Has an edit call units by their new ids, and returns it.
 * @param {Edit} edit
 * @param {Map<string, string>} renamed
 */
function follow(edit, renamed) {
  /** @type {(id: any) => any} */
  const now = (id) => (Array.isArray(id) ? id.map(now) : (renamed.get(id) ?? id));
  if (edit.sort === "unit") edit.id = now(edit.id);
  for (const { name, type } of rules.fields[edit.sort] ?? []) {
    if (type.endsWith("unit") && edit.set?.[name]) edit.set[name] = now(edit.set[name]);
  }
  return edit;
}
