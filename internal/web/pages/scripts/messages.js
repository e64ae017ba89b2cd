// What has come of a form is said in one place, at the top of the page. What is said after the page has loaded floats
// there, so that it is in sight however far the page is scrolled.

import { button, find, make } from "./dom.js";

export const unreachable = "Warden cannot be reached just now. What you have entered is still here: try again shortly.";

const messages = find("#messages");

/** Brings any messages into sight, and has them read out. */
export function focusMessages() {
  if (messages.childElementCount > 0) messages.focus();
}

/**
 * Says that something has gone wrong, in place of what was said before.
 * @param {string} words
 */
export function showFailure(words) {
  float([make("pre", { className: "notice problem", role: "alert" }, words)]);
}

/**
 * Says something that is no failure, in place of what was said before.
 * @param {string} words
 */
export function showNotice(words) {
  float([make("p", { className: "notice" }, words)]);
}

/**
 * Shows the messages of a page that has been fetched. If it has none, any that float are cleared. Those that came
 * with the page stay, since taking them away would move the form under the user's finger.
 * @param {Document} page
 */
export function showMessagesOf(page) {
  const notes = [...(page.getElementById("messages")?.children ?? [])];
  if (notes.length > 0) float(notes);
  else if (messages.classList.contains("afloat")) clearMessages();
}

/** Takes away whatever has been said. */
export function clearMessages() {
  messages.replaceChildren();
  messages.classList.remove("afloat");
}

/**
 * Shows some notes above the page. They take the focus, unless the user is typing.
 * @param {Element[]} notes
 */
function float(notes) {
  const before = document.activeElement;
  const close = () => {
    clearMessages();
    if (before instanceof HTMLElement) before.focus({ preventScroll: true });
  };
  messages.replaceChildren(...notes, button("plain", close, "Close"));
  messages.classList.add("afloat");
  if (!before?.matches("textarea, input:read-write")) messages.focus({ preventScroll: true });
}
