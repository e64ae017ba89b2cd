// How the ruleset draws a place or a link with some attributes. The server is asked once about each combination.

import { request } from "./server.js";

/** @import { Attributes } from "./plan.js" */

/**
 * As design.Look describes.
 * @typedef {Partial<Record<"ground" | "town" | "holder" | "area" | "way" | "border", string[]>>} Look
 */

const undrawn = ["name", "aliases", "x", "y", "note"];
const mostAtOnce = 500;

export class Looks {
  /** Is called when more are known. */
  onLearnt = () => {};
  /** By the JSON of what was asked. @type {Map<string, Look>} */
  #known = new Map();
  /** The same, by the very attributes of a thing, which is quicker. @type {WeakMap<Attributes, Look>} */
  #ofThing = new WeakMap();
  /** @type {Set<string>} */
  #wanted = new Set();
  /** @type {Promise<void> | null} */
  #asking = null;

  /**
   * Until the server has answered, this gives what is known of each attribute by itself.
   * @param {string} sort
   * @param {Attributes} set
   * @returns {Look}
   */
  of(sort, set) {
    const remembered = this.#ofThing.get(set);
    if (remembered) return remembered;
    const drawn = Object.entries(set).filter(([name]) => !undrawn.includes(name));
    const key = keyOf(sort, drawn);
    const known = this.#known.get(key);
    if (known) {
      this.#ofThing.set(set, known);
      return known;
    }
    this.#wanted.add(key);
    this.learn();
    const parts = drawn.flatMap((entry) => Object.entries(this.#known.get(keyOf(sort, [entry])) ?? {}));
    return Object.fromEntries(parts.filter(([, answer]) => answer.length > 0));
  }

  /** Waits until all that has been asked about is known, or the server cannot be reached. */
  learn() {
    this.#asking ??= this.#askAll().finally(() => {
      this.#asking = null;
    });
    return this.#asking;
  }

  async #askAll() {
    await new Promise((resolve) => setTimeout(resolve)); // until the whole map has been gone over
    while (this.#wanted.size > 0) {
      const keys = [...this.#wanted].slice(0, mostAtOnce);
      const looks = await request("looks", { things: `[${keys}]` }).catch(() => null);
      if (!looks) return; // they are asked for again when they are next drawn
      keys.forEach((key, i) => {
        this.#known.set(key, looks[i]);
        this.#wanted.delete(key);
      });
      this.onLearnt();
    }
  }
}

/**
 * @param {string} sort
 * @param {[string, unknown][]} entries
 */
function keyOf(sort, entries) {
  return JSON.stringify({ sort, set: Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1))) });
}
