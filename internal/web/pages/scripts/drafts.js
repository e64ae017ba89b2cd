// A form marked data-keep has what is entered on it kept at once, and put back when the form is next shown.
//
// A draft belongs to one link, one form's id, and one scope: the value of data-keep or, if that is empty, the form's
// stamp. It holds only the controls that were touched, so it never puts back an old value of any other. It is
// forgotten when the form is stored, which the server shows by redirecting.

import { enter, entriesOf, hiddenValue, isControl } from "./controls.js";
import { button, make } from "./dom.js";
import { forget, forgetOld, keep, keyOf, recall } from "./kept.js";
import { refresh, refreshes } from "./live.js";

/** How many choices deep a form may be, each of which brings the next. */
const deepestForm = 100;

/** @param {HTMLFormElement} form */
function draftKey(form) {
  const scope = form.getAttribute("data-keep") || hiddenValue(form, "stamp");
  return keyOf(hiddenValue(form, "token"), form.getAttribute("id") ?? "", scope);
}

/** @param {Event} event */
function keepEntry({ target }) {
  if (!isControl(target) || !target.name || !target.form?.hasAttribute("data-keep")) return;
  const key = draftKey(target.form);
  keep(key, { ...recall(key), [target.name]: entriesOf(target.form)[target.name] });
}

/**
 * Puts a draft back, and unfolds whatever would hide it.
 * @param {HTMLFormElement} form
 */
async function restore(form) {
  for (let depth = 0; depth < deepestForm; depth++) {
    const changed = enter(form, recall(draftKey(form)) ?? {});
    if (depth === 0 && changed.length > 0) form.before(restoredNote(form));
    for (const control of changed) unfold(control);
    if (!changed.some(refreshes) || !(await refresh(form))) break;
  }
  form.dispatchEvent(new Event("restored", { bubbles: true }));
}

/**
 * Says that a form is not as the server made it, so that a forgotten draft is not sent unawares.
 * @param {HTMLFormElement} form
 */
function restoredNote(form) {
  const startAfresh = () => {
    forget(draftKey(form));
    location.reload();
  };
  const discard = button("plain", startAfresh, "Start afresh");
  return make("p", { className: "restored" }, "What you entered before is put back below. ", discard);
}

/** @param {Element} element */
function unfold(element) {
  const fold = element.parentElement?.closest("details");
  if (!fold) return;
  fold.open = true;
  unfold(fold);
}

/**
 * Notes that a form is on its way, so that the next page of this tab can forget its draft if it has been stored.
 * @param {HTMLFormElement} form
 */
export function noteSent(form) {
  if (form.hasAttribute("data-keep")) swapSent(draftKey(form));
}

/**
 * Notes the key of the draft that this tab has sent, and returns the one that was noted before.
 * @param {string} key
 */
function swapSent(key) {
  try {
    const before = sessionStorage.getItem("warden sent");
    sessionStorage.setItem("warden sent", key);
    return before;
  } catch {
    return null; // with no storage there are no drafts
  }
}

/** Forgets the draft that has just been stored, puts back the others, and keeps what is entered from now on. */
export function watchDrafts() {
  const sent = swapSent("");
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (sent && arrival?.redirectCount > 0) forget(sent);
  forgetOld();
  document.addEventListener("input", keepEntry);
  document.addEventListener("change", keepEntry);
  for (const form of document.forms) {
    if (form.hasAttribute("data-keep")) restore(form);
  }
}
