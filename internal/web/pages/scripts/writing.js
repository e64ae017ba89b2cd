// The written side of a commander's orders: the box that he types in, the receipt, and what an earlier turn has left.

import { button, fill, find, make } from "./dom.js";
import { areSame } from "./sheet.js";
import { describeChange } from "./wording.js";

/** @import { Exchange } from "./exchange.js" */
/** @import { Palette, Start } from "./planning.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * Ties the box and the receipt to the sheet, and returns what brings them up to date.
 * @param {Sheet} sheet
 * @param {Exchange} exchange
 * @param {Start} start
 */
export function writtenOrders(sheet, exchange, start) {
  const box = /** @type {HTMLTextAreaElement} */ (find("#text"));
  const receipt = find("#receipt");
  const type = () => {
    const lineStart = box.value.lastIndexOf("\n", box.selectionStart - 1) + 1;
    const line = box.value.slice(lineStart).split("\n")[0].toLowerCase();
    const named = (start.palette?.units ?? []).filter(({ name }) => line.startsWith(name.toLowerCase()));
    const longest = Math.max(...named.map(({ name }) => name.length)); // since one name may begin with another
    const ids = named.filter(({ name }) => name.length === longest).map(({ id }) => id);
    sheet.type(box.value, ids);
  };
  box.addEventListener("input", type);
  // On a slow line he may have typed, or sent a plain form, before this script came.
  if ((start.posted || box.value !== box.defaultValue) && !areSame(box.value, sheet.text)) {
    sheet.setAside();
    type();
  }
  for (const change of start.changes ?? []) sheet.choose(JSON.stringify(change), change);
  window.addEventListener("beforeunload", (event) => !sheet.isKept && sheet.hasUnsent && event.preventDefault());
  history.replaceState(null, ""); // so that a reload does not send that form again

  let shown = start.reply.receiptHTML;
  return () => {
    if (box.value !== sheet.text) rewrite(box, sheet.text);
    const { receiptHTML } = exchange.reply;
    receipt.ariaBusy = String(!exchange.isCurrent);
    if (receiptHTML === shown || exchange.isOutdated) return;
    shown = receiptHTML;
    const wasOpen = receipt.querySelector("details")?.open;
    fill(receipt, ...new DOMParser().parseFromString(receiptHTML, "text/html").body.childNodes);
    if (wasOpen) receipt.querySelector("details")?.setAttribute("open", "");
  };
}

/**
 * Puts another text in the box, and leaves the caret among the words where it was.
 * @param {HTMLTextAreaElement} box
 * @param {string} text
 */
function rewrite(box, text) {
  const [before, after] = [box.value.slice(0, box.selectionEnd), box.value.slice(box.selectionEnd)];
  const isOnNewLine = after === "" && (before === "" || before.endsWith("\n"));
  const caret = text.startsWith(before) && !isOnNewLine ? before.length : Math.max(0, text.length - after.length);
  box.value = text;
  if (document.activeElement === box) box.setSelectionRange(caret, caret);
}

/**
 * Hands back what he had written and not sent when a turn went by, or another text took its place.
 * @param {Sheet} sheet
 * @param {Palette | null} palette
 */
export function showLeftover(sheet, palette) {
  const { leftover } = sheet;
  if (!leftover) return;
  const text = [leftover.text.trim(), ...leftover.changes.map((change) => describeChange(change, palette))].join("\n");
  const dismiss = () => {
    sheet.forgetLeftover();
    fill(find("#leftover"));
  };
  const words = `An earlier draft for ${leftover.turnInWords} was kept here, and is not known to have been sent:`;
  const parts = [make("p", {}, words), make("pre", {}, text.trim()), button("plain", dismiss, "Throw it away")];
  fill(find("#leftover"), make("div", { className: "notice" }, ...parts));
}
