// Keeping a form up to date as it is filled in, since one choice may decide what else is asked.

import { enter, entriesOf, isControl } from "./controls.js";
import { showFailure, showMessagesOf, unreachable } from "./messages.js";
import { patch } from "./patch.js";

/** @type {WeakMap<HTMLFormElement, AbortController>} */
const requests = new WeakMap();

/**
 * Reports whether a change of a control calls for a refresh.
 * @param {Element} control
 */
export function refreshes(control) {
  return control.matches("[data-refresh]") && !control.closest("[data-still]");
}

/**
 * Sends a form without storing it, and brings its live parts up to date. Whatever is entered meanwhile survives, and
 * only the reply to a form's latest request is used. The form then gets the event "refreshed".
 * @param {HTMLFormElement} form it must have an id
 * @param {Record<string, string>} [extra] fields to add
 * @returns {Promise<boolean>} whether this reply was used
 */
export async function refresh(form, extra = { do: "refresh" }) {
  requests.get(form)?.abort();
  const request = new AbortController();
  requests.set(form, request);
  const sent = entriesOf(form);
  form.setAttribute("aria-busy", "true");
  try {
    const page = await fetchPage(form, extra, request.signal);
    request.signal.throwIfAborted();
    const enteredSince = Object.entries(entriesOf(form)).filter(([name, now]) => String(now) !== String(sent[name]));
    for (const old of document.querySelectorAll("[data-live]")) {
      const fresh = page.getElementById(old.getAttribute("id") ?? "");
      if (fresh && form.contains(old)) patch(old, fresh);
    }
    enter(form, Object.fromEntries(enteredSince));
    showMessagesOf(page);
    form.dispatchEvent(new Event("refreshed", { bubbles: true }));
    return true;
  } catch (failure) {
    // A TypeError is how fetch says that no reply came.
    const words = failure instanceof TypeError ? unreachable : /** @type {Error} */ (failure).message;
    if (!request.signal.aborted) showFailure(words);
    return false;
  } finally {
    if (!request.signal.aborted) form.removeAttribute("aria-busy");
  }
}

/**
 * Sends a form, and gives the page that comes back. It throws if that is no page, or no longer has the form.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} extra fields to add
 * @param {AbortSignal} signal
 */
async function fetchPage(form, extra, signal) {
  const fields = [...new FormData(form), ...Object.entries(extra)];
  const body = new URLSearchParams(fields.flatMap(([name, value]) => (value instanceof File ? [] : [[name, value]])));
  const headers = { "Warden-Part": "yes" };
  const answer = await fetch(form.getAttribute("action") ?? "", { method: "POST", body, headers, signal });
  const text = await answer.text();
  if (!answer.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(text);
  const page = new DOMParser().parseFromString(text, "text/html");
  if (!page.getElementById(form.getAttribute("id") ?? "")) {
    const problem = answer.ok ? "" : page.querySelector("#messages .problem")?.textContent;
    throw new Error(problem || "The campaign has moved on since this page was made. Load the page again.");
  }
  return page;
}

/** Refreshes or sends a form when one of its controls that asks for that is changed. */
export function watchChanges() {
  document.addEventListener("change", ({ target }) => {
    if (!isControl(target) || !target.form) return;
    if (target.matches("[data-submit]")) target.form.submit();
    else if (refreshes(target)) refresh(target.form);
  });
}
