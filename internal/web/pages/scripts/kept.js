// What the browser keeps between pages. Where it has no storage, or that is full, nothing is kept and nothing fails.

const prefix = "warden ";
const longestKept = 60 * 24 * 60 * 60 * 1000; // sixty days, in milliseconds

/**
 * Makes the key of a draft. Two drafts are the same only if all three parts are.
 * @param {string} token that of the reader's link, as in his forms
 * @param {string} form which of his forms it is
 * @param {string} scope what it is a draft for: a turn, or a question's stamp
 */
export function keyOf(token, form, scope) {
  return prefix + JSON.stringify([token, form, scope]);
}

/**
 * Keeps a value, and reports whether it could. Other tabs hear of it by the window's "storage" event.
 * @param {string} key
 * @param {unknown} value anything that JSON can hold
 */
export function keep(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify({ at: Date.now(), value }));
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns the value that is kept, or undefined.
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}").value;
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export function forget(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // Then nothing was kept.
  }
}

/** Forgets the drafts that were abandoned long ago. */
export function forgetOld() {
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      if (key.startsWith(prefix) && JSON.parse(text).at < Date.now() - longestKept) forget(key);
    }
  } catch {
    // Then nothing was kept.
  }
}
