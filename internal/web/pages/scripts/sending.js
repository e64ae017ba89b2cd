// What happens between the press of a button and the next page: a grave button asks first, any button shows that it
// is busy, and a form with a draft stays on the screen if Warden cannot be reached.

import { make } from "./dom.js";
import { noteSent } from "./drafts.js";
import { showFailure, unreachable } from "./messages.js";

/** After this many milliseconds a button may be pressed again, in case the user has stopped the page from loading. */
const longestBusy = 15_000;

/** The form that has passed every check, while it is being sent on. */
let cleared = /** @type {HTMLFormElement | null} */ (null);

/**
 * Asks a question in a dialog, and reports whether the user has said yes.
 * @param {string} question
 * @param {string} yes the words on the button that agrees
 * @returns {Promise<boolean>}
 */
export function ask(question, yes) {
  const words = make("p", { id: "asked" }, question);
  const agree = make("button", { value: "yes" }, yes);
  const decline = make("button", { value: "no", className: "plain", autofocus: true }, "Cancel");
  const buttons = make("form", { method: "dialog", className: "bar" }, agree, decline);
  const dialog = make("dialog", { className: "asking" }, words, buttons);
  dialog.setAttribute("aria-labelledby", words.id);
  // The second half of a double click must not answer a question that has only just appeared.
  dialog.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/** @param {HTMLElement | null} button */
function showBusy(button) {
  if (!button || button.hasAttribute("data-download")) return;
  button.setAttribute("aria-busy", "true");
  setTimeout(() => button.removeAttribute("aria-busy"), longestBusy);
}

/** Reports whether the server answers. Were a form sent when it does not, the browser would leave the page. */
function canReachServer() {
  return fetch("/warden.js", { method: "HEAD", cache: "no-store" }).then(
    () => true,
    () => false,
  );
}

/** @param {SubmitEvent} event */
async function send(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = event.submitter;
  if (event.defaultPrevented || form === cleared || form.getAttribute("method") === "dialog") return;
  if (button?.hasAttribute("aria-busy")) return event.preventDefault();
  const question = button?.getAttribute("data-confirm");
  const hasDraft = form.hasAttribute("data-keep");
  if (!question && !hasDraft) return showBusy(button);

  event.preventDefault();
  if (question && !(await ask(question, button?.textContent ?? "Yes"))) return;
  showBusy(button);
  if (hasDraft && !(await canReachServer())) {
    button?.removeAttribute("aria-busy");
    return showFailure(`Nothing has been sent. ${unreachable}`);
  }
  noteSent(form);
  cleared = form;
  try {
    form.requestSubmit(button);
  } finally {
    cleared = null;
  }
  if (form.matches(":invalid") && !button?.hasAttribute("formnovalidate")) button?.removeAttribute("aria-busy");
}

/** Watches every form. One whose own script prevents its sending is left to that script. */
export function watchSending() {
  window.addEventListener("submit", send);
  window.addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    for (const button of document.querySelectorAll("button[aria-busy]")) button.removeAttribute("aria-busy");
  });
}
