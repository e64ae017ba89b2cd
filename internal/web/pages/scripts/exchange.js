// Keeps the server told of a commander's sheet, one request at a time, and sends the sheet when he says so.

import { hiddenValue } from "./controls.js";

/** @import { Reach, Reply } from "./planning.js" */
/** @import { Contents, Sheet } from "./sheet.js" */

// In milliseconds.
const pauseInTyping = 300;
const betweenTries = 3000;
const betweenLooks = 20_000; // at what has been done elsewhere
const longestWait = 30_000;

const reachesAtOnce = 4;

/** @param {Contents} contents */
function signatureOf({ text, changes }) {
  return JSON.stringify([text, changes.map((change) => change.serial)]);
}

export class Exchange {
  /** Told whenever any of the fields below changes. */
  onChange = () => {};
  /** Lists the units whose reach should be fetched next. @type {() => string[]} */
  wantsReachOf = () => [];
  /** By the id of a unit. @type {Map<string, Reach | null>} */
  reaches = new Map();
  /** Why the last request came to nothing, or "". */
  failure = "";
  /** "now" while his orders are on their way, and "lost" if there is no knowing whether they arrived. */
  sending = /** @type {"" | "now" | "lost"} */ ("");

  /** By the id of a unit, the orders that it had when its reach was worked out. @type {Map<string, string>} */
  #reachedUnder = new Map();
  #answered = "";
  #refused = { signature: "", words: "" };
  /** The base of the sheet when the server was last heard, or undefined if the page has been out of sight since. */
  #heardBase = /** @type {string | null | undefined} */ (undefined);
  #isWantedAgain = false;
  #underWay = /** @type {AbortController | null} */ (null);
  #next = 0;

  /**
   * @param {HTMLFormElement} form
   * @param {Sheet} sheet
   * @param {Reply} reply the one that came with the page
   */
  constructor(form, sheet, reply) {
    this.form = form;
    this.sheet = sheet;
    this.reply = reply;
    this.#answered = signatureOf({ text: reply.text, changes: [] });
    // A page that is come back to may be of any age.
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (arrival?.type !== "back_forward") this.#heardBase = sheet.kept.base;
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.#lookAgain());
    document.addEventListener("visibilitychange", () => document.hidden || this.#lookAgain());
    window.addEventListener("online", () => this.check());
    window.addEventListener("focus", () => this.check());
  }

  #lookAgain() {
    this.#heardBase = undefined;
    this.sheet.readAgain();
    this.onChange();
    this.check();
  }

  /** Whether the reply is about the sheet as it is now. */
  get isCurrent() {
    return this.#answered === signatureOf(this.sheet);
  }

  /** Whether the server has been heard from since the page was last shown, and since another tab last sent orders. */
  get isConfirmed() {
    return this.#heardBase === this.sheet.kept.base;
  }

  /** Why the sheet, as it is now, was not stored when he sent it, or "". */
  get refusal() {
    return this.#refused.signature === signatureOf(this.sheet) ? this.#refused.words : "";
  }

  /** Whether the page is of a turn that has gone by. */
  get isOutdated() {
    return this.reply.turn !== this.sheet.kept.turn;
  }

  /**
   * Reports whether a unit's reach has been worked out under its latest orders, which may have changed its pace.
   * @param {string} unit
   */
  knowsReachOf(unit) {
    return this.#reachedUnder.get(unit) === this.#ordersOf(unit);
  }

  /** @param {string} unit */
  #ordersOf(unit) {
    return JSON.stringify(this.reply.intents?.[unit]?.orders ?? []);
  }

  /** Has the sheet checked, once he pauses. */
  checkSoon() {
    this.#plan(pauseInTyping);
  }

  /** Has the sheet checked now or, if a request is out, as soon as that is back. */
  check() {
    this.#plan(0);
  }

  /** @param {number} delay */
  #plan(delay) {
    clearTimeout(this.#next);
    this.#next = setTimeout(() => {
      this.#isWantedAgain = this.#underWay !== null;
      if (!this.#underWay && !(document.hidden && this.isCurrent)) this.#ask({});
    }, delay);
  }

  /**
   * Sends the sheet as it is at this moment.
   * @param {string} accept the keys of any readings that he accepts
   */
  send(accept) {
    if (this.sending === "now") return;
    this.#underWay?.abort();
    this.sending = "now";
    this.onChange();
    this.#ask({ do: "send", accept });
  }

  /** @param {Record<string, string>} fields */
  async #ask(fields) {
    const asked = { text: this.sheet.text, changes: this.sheet.changes };
    const { base } = this.sheet.kept;
    const request = new AbortController();
    this.#underWay = request;
    const outcome = await this.#fetch(asked, fields, request.signal);
    if (request.signal.aborted) return;
    this.#underWay = null;
    this.sheet.readAgain();
    if (typeof outcome === "string") {
      this.failure = outcome;
      if (fields.do) this.sending = "lost";
      this.#plan(betweenTries);
    } else if (!fields.do && base !== this.sheet.kept.base) {
      this.#plan(0); // another tab has heard of a sending, and this reply may be from before that
    } else {
      this.#hear(asked, outcome);
      if (fields.do) this.#refused = { signature: this.#answered, words: outcome.refusal };
      const hasMore = !this.isOutdated && (!this.isCurrent || this.wantsReachOf().length > 0);
      this.#plan(hasMore || this.#isWantedAgain ? 0 : betweenLooks);
    }
    this.onChange();
  }

  /**
   * @param {Contents} asked
   * @param {Reply} reply
   */
  #hear(asked, reply) {
    const isHisSending = this.sending === "now" ? !reply.refusal : this.sending && reply.stored !== this.reply.stored;
    this.reply = reply;
    this.failure = "";
    if (this.isOutdated || reply.turn === 0) {
      if (this.sending === "now") this.sending = ""; // of one that was lost there is now no telling
      this.#answered = signatureOf(asked);
      return;
    }
    for (const [unit, reach] of Object.entries(reply.reach)) {
      this.reaches.set(unit, reach);
      this.#reachedUnder.set(unit, this.#ordersOf(unit));
    }
    const unwritten = asked.changes.filter((_, i) => reply.problems?.[i] !== "");
    if (isHisSending) this.sheet.hasSent(reply.stored);
    const isTaken = this.sheet.hear(asked, reply);
    this.sending = "";
    this.#heardBase = this.sheet.kept.base;
    const isAsReplied = isTaken && (this.sheet.text === asked.text || this.sheet.text === reply.text);
    this.#answered = isAsReplied ? signatureOf({ text: this.sheet.text, changes: unwritten }) : "";
  }

  /**
   * Gives the server's reply, or else words for why there is none.
   * @param {Contents} asked
   * @param {Record<string, string>} fields
   * @param {AbortSignal} abandoned
   * @returns {Promise<Reply | string>}
   */
  async #fetch({ text, changes }, fields, abandoned) {
    const [token, stamp] = ["token", "stamp"].map((name) => hiddenValue(this.form, name));
    const body = new URLSearchParams({ ...fields, token, stamp, text, changes: JSON.stringify(changes) });
    for (const unit of this.wantsReachOf().slice(0, reachesAtOnce)) body.append("reach", unit);
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), longestWait);
    abandoned.addEventListener("abort", () => giveUp.abort());
    try {
      const headers = { "Warden-Part": "yes" };
      const address = new URL("draft", this.form.action);
      const answer = await fetch(address, { method: "POST", body, headers, signal: giveUp.signal });
      if (answer.ok) return await answer.json();
      const isWardens = answer.headers.get("Content-Type")?.startsWith("text/plain");
      return isWardens ? (await answer.text()).trim() : "Warden cannot be reached.";
    } catch {
      return "No connection.";
    } finally {
      clearTimeout(timer);
    }
  }
}
