// The bar above the map: undo and redo, whether the work is saved, and what to do if it cannot be.

import { button, fill, find, make } from "../dom.js";
import { showFailure } from "../messages.js";

/** @import { Work } from "./work.js" */

/**
 * Has the buttons and the keys undo and redo, and Delete remove whatever is chosen.
 * @param {Work} work
 */
export function watchShortcuts(work) {
  find("#undo").onclick = () => work.travel("undo");
  find("#redo").onclick = () => work.travel("redo");
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof Element && event.target.matches("textarea, input:read-write, dialog *");
    if (!isTyping && key === "delete") document.getElementById("remove")?.click();
    if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    find(key === "y" || event.shiftKey ? "#redo" : "#undo").click();
  });
}

/** What the notice was last made for, so that its buttons are not replaced while they are being pressed. */
let troubleShown = "";

/** @param {Work} work */
export function showStatus(work) {
  const { waiting, state, refusal } = work;
  const last = waiting.at(-1);
  for (const [id, label] of [
    ["undo", last ? last.label || "…" : state.undo],
    ["redo", last ? (last.address === "step" ? "" : "…") : state.redo],
  ]) {
    Object.assign(find(`#${id}`), { disabled: !label, title: label });
  }
  find("#saved").textContent = refusal ? "Not saved yet" : last ? "Saving…" : "Saved";
  find("#editor").classList.toggle("broken", Boolean(state.broken));
  const trouble = JSON.stringify([refusal?.message, state.broken, refusal && waiting.length, work.isKept]);
  if (trouble !== troubleShown) fill(find("#trouble"), ...troubleOf(work));
  troubleShown = trouble;
}

/** @param {Work} work */
function troubleOf(work) {
  const { waiting, state, refusal } = work;
  const changes = waiting.length === 1 ? "change" : `${waiting.length} changes`;
  /** @type {(id: string, words: string, dropped: number) => HTMLElement} */
  const resume = (id, words, dropped) =>
    Object.assign(
      button(dropped ? "plain" : "", () => work.resume(dropped).catch(({ message }) => showFailure(message)), words),
      { id },
    );
  /** @type {(words: string, ...rest: (HTMLElement | false)[]) => HTMLElement[]} */
  const notice = (words, ...rest) => [make("div", { className: "notice problem" }, make("p", {}, words), ...rest)];
  if (state.broken) {
    const kept = waiting.length > 0 ? ` Your last ${changes} will be made then.` : "";
    return notice(
      `The scenario's files cannot be read, so nothing is being changed. Mend this in a text editor, or put back an earlier copy.${kept}`,
      make("pre", {}, state.broken),
      resume("resume", "Read them again", 0),
    );
  }
  if (!refusal) return [];
  if (refusal.status === 0 || refusal.status === 404) {
    const where = work.isKept ? "This browser keeps" : "Leave this page open: it has";
    return notice(`${refusal.message} ${where} your last ${changes}, to save as soon as it can.`);
  }
  if (refusal.status === 409) {
    return notice(
      `${refusal.message} Nothing has been overwritten, and your last ${changes} can still be made.`,
      resume("resume", "Keep both", 0),
      resume("drop", "Keep only what is on disk", waiting.length),
    );
  }
  const step = waiting[0]?.label || "That";
  return notice(
    `“${step}” has not been saved.`,
    make("pre", {}, refusal.message),
    resume("resume", "Try again", 0),
    resume("drop", "Give up that change", 1),
  );
}
