// A commander's orders as he has them on this device: a text, and the choices that have yet to be written into it.
//
// The server does that writing. A choice names its unit and is kept the moment it is made, so it does not matter how
// late the server answers, or whether it does. Every tab of his link shares the one sheet.

import { forget, keep, keyOf, recall } from "./kept.js";
import { takesBack } from "./planning.js";

/** @import { Change, Reply, Start } from "./planning.js" */

/**
 * A change that waits. It has a problem if the server could not write it.
 * @typedef {Change & { slot: string, serial: number, problem?: string }} Waiting
 */
/** @typedef {{ text: string, changes: Waiting[] }} Contents */
/**
 * What is kept. base is the text that was stored when he began to change it, or null if none was.
 * @typedef {Contents & { turn: number, turnInWords: string, base: string | null }} Kept
 */

/**
 * @param {string | null} a
 * @param {string | null} b
 */
export function areSame(a, b) {
  return (a ?? "").trim() === (b ?? "").trim();
}

/** @param {Kept} kept */
function hasUnsent(kept) {
  return kept.changes.length > 0 || !areSame(kept.text, kept.base);
}

export class Sheet {
  /** Told of every change, whoever makes it. */
  onChange = () => {};
  /** False if the browser will keep nothing, so that a reload would lose his changes. */
  isKept = true;
  /** What it held before each of his latest choices. @type {Contents[]} */
  #earlier = [];

  /**
   * @param {string} token that of his link
   * @param {Start} start
   */
  constructor(token, { reply, turnInWords }) {
    this.key = keyOf(token, "orders", "");
    this.leftoverKey = keyOf(token, "orders", "left over");
    /** @type {Kept} */
    this.kept = { turn: reply.turn, turnInWords, text: reply.stored ?? "", changes: [], base: reply.stored };
    /** @type {Kept | undefined} */
    const found = recall(this.key);
    if (found?.turn === reply.turn) {
      this.kept = found;
    } else if (found) {
      if (hasUnsent(found)) keep(this.leftoverKey, found);
      forget(this.key);
    }
    this.#follow(reply.stored);
    window.addEventListener("storage", ({ key }) => key === this.key && this.readAgain());
  }

  get text() {
    return this.kept.text;
  }

  get changes() {
    return this.kept.changes;
  }

  /** Whether he has changed anything since the orders that he is known to have sent. */
  get hasUnsent() {
    return hasUnsent(this.kept);
  }

  /** Takes up what another tab has done. */
  readAgain() {
    /** @type {Kept | undefined} */
    const found = recall(this.key);
    if (!this.isKept || found?.turn !== this.kept.turn || JSON.stringify(found) === JSON.stringify(this.kept)) return;
    this.kept = found;
    this.#earlier = [];
    this.onChange();
  }

  /** @param {Partial<Kept>} parts */
  #update(parts) {
    const before = JSON.stringify(this.kept);
    this.kept = { ...this.kept, ...parts };
    if (JSON.stringify(this.kept) === before) return;
    /** @type {Kept | undefined} */
    const found = recall(this.key);
    // A tab that has been left open must not write over the draft of a later turn.
    this.isKept = (found?.turn ?? 0) <= this.kept.turn && keep(this.key, this.kept);
    this.onChange();
  }

  /**
   * @param {string} text
   * @param {string[]} units the ids of those that he is writing about, whose waiting changes his words replace
   */
  type(text, units) {
    this.#earlier = [];
    this.#update({ text, changes: this.changes.filter((change) => !units.includes(change.unit)) });
  }

  /**
   * Adds a change, in place of any that waits in the same slot. One that takes an order back stays ahead of a new
   * order, which would otherwise keep the details of the old one.
   * @param {string} slot is the same for two changes that cannot both stand
   * @param {Change} change
   */
  choose(slot, change) {
    this.#earlier.push({ text: this.text, changes: this.changes });
    const others = this.changes.filter((other) => other.slot !== slot || (takesBack(other) && !takesBack(change)));
    this.#update({ changes: [...others, { ...change, slot, serial: Math.random() }] });
  }

  /** @param {Waiting} change */
  drop(change) {
    this.#update({ changes: this.changes.filter((other) => other.serial !== change.serial) });
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  undo() {
    this.#update(this.#earlier.pop() ?? {});
  }

  /**
   * Puts the orders that he has sent in place of all his changes.
   * @param {string | null} stored
   */
  revert(stored) {
    this.#earlier.push({ text: this.text, changes: this.changes });
    this.#update({ text: stored ?? "", changes: [], base: stored });
  }

  /**
   * Takes in the server's reply, and reports whether its text is taken. It is not if he has since typed, or undone
   * a change that is written into it. Then his words stay, and the changes wait to be written into those.
   * @param {Contents} asked
   * @param {Reply} reply
   */
  hear(asked, reply) {
    const written = asked.changes.filter((_, i) => reply.problems?.[i] === "");
    const stillWaits = (/** @type {Waiting} */ { serial }) => this.changes.some((other) => other.serial === serial);
    const isTaken = asked.text === this.text && written.every(stillWaits);
    if (isTaken) {
      const problems = new Map(asked.changes.map(({ serial }, i) => [serial, reply.problems?.[i]]));
      const changes = this.changes
        .filter(({ serial }) => problems.get(serial) !== "")
        .map((change) => ({ ...change, problem: problems.get(change.serial) }));
      const isRewritten = written.length > 0 || reply.text === reply.stored;
      this.#update({ changes, text: isRewritten ? this.#like(reply.text) : this.text });
    }
    this.#follow(reply.stored);
    return isTaken;
  }

  /**
   * Notes that orders which he sent from here are stored, so that whatever he has done since counts as a change.
   * @param {string | null} stored
   */
  hasSent(stored) {
    this.#update({ base: stored });
  }

  /**
   * Returns a text, or his own if they differ only at the ends, where he may be about to type.
   * @param {string} text
   */
  #like(text) {
    return areSame(text, this.text) ? this.text : text;
  }

  /**
   * Follows what is stored, unless he has changes of his own. If the referee has taken it back, he keeps the text.
   * @param {string | null} stored
   */
  #follow(stored) {
    if (stored === null || areSame(stored, this.text)) this.#update({ base: stored });
    else if (!hasUnsent(this.kept)) this.#update({ text: stored, base: stored });
  }

  /** Hands his unsent changes back as a leftover, if he has any, since another text is about to take their place. */
  setAside() {
    if (hasUnsent(this.kept)) keep(this.leftoverKey, this.kept);
  }

  /** Returns the draft that a later turn or text has displaced, if any. @returns {Kept | undefined} */
  get leftover() {
    return recall(this.leftoverKey);
  }

  forgetLeftover() {
    forget(this.leftoverKey);
  }
}
