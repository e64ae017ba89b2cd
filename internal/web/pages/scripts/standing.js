// The line at the foot of a commander's map, which says what stands: what the referee has, and what he has not.

import { button, fill, find } from "./dom.js";
import { areSame } from "./sheet.js";

/** @import { Exchange } from "./exchange.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {object} Standing
 * @property {"sent" | "unsent" | "wrong" | "plain"} tone
 * @property {string} words
 * @property {"send" | "show" | "reload" | "answer"} [next] what its button does
 */

/**
 * @param {number} count
 * @param {string} state
 */
function lines(count, state) {
  return count > 0 && `${count} ${count === 1 ? "line is" : "lines are"} ${state}`;
}

/**
 * Says what is wrong with the sheet that the server last read, or gives "".
 * @param {Exchange} exchange
 */
function flawsOf({ reply }) {
  const flaws = [lines(reply.inDoubt, "in doubt"), lines(reply.refused, "refused")];
  return reply.unclear ? "it names none of your units" : flaws.filter(Boolean).join(" and ");
}

/**
 * @param {Sheet} sheet
 * @param {Exchange} exchange
 * @returns {Standing}
 */
function standingOf(sheet, exchange) {
  const { reply } = exchange;
  if (exchange.isOutdated && sheet.kept.turn > 0) return standingOfOutdated(sheet, exchange);
  if (reply.stale) return { tone: "unsent", words: "There is news. Read it before you go on.", next: "reload" };
  if (document.querySelector("#standing[data-over]")) return { tone: "plain", words: "The campaign is over." };
  if (reply.turn === 0 && document.querySelector("#questions[data-waiting]")) {
    return { tone: "unsent", words: "A question waits for your answer.", next: "answer" };
  }
  if (reply.turn === 0) return { tone: "plain", words: "Nothing is wanted from you just now." };
  if (exchange.sending === "now") return { tone: "unsent", words: "Sending…", next: "send" };
  if (exchange.sending === "lost") {
    return { tone: "wrong", words: `${exchange.failure} Your orders may not have arrived.`, next: "send" };
  }
  const stored = exchange.isConfirmed ? reply.stored : sheet.kept.base;
  const isSent = stored !== null && sheet.changes.length === 0 && areSame(sheet.text, stored);
  return isSent ? standingOfSent(exchange) : standingOfUnsent(sheet, exchange);
}

/**
 * @param {Sheet} sheet
 * @param {Exchange} exchange
 * @returns {Standing}
 */
function standingOfOutdated(sheet, { reply, sending }) {
  if (reply.turn > 0 && reply.turn < sheet.kept.turn) {
    return { tone: "wrong", words: "The referee has gone back to an earlier turn.", next: "reload" };
  }
  const words = reply.turn > 0 ? "The turn has been run." : "Orders are closed.";
  if (!sheet.hasUnsent) return { tone: "plain", words, next: "reload" };
  const came = sending === "lost" ? "may have come" : "came";
  return { tone: "wrong", words: `${words} Your changes ${came} too late.`, next: "reload" };
}

/**
 * @param {Exchange} exchange
 * @returns {Standing}
 */
function standingOfSent(exchange) {
  if (exchange.failure) return { tone: "plain", words: `${exchange.failure} These are the orders that you last sent.` };
  if (!exchange.isConfirmed || !exchange.isCurrent) return { tone: "plain", words: "Checking…" };
  const flaws = flawsOf(exchange);
  if (flaws) return { tone: "wrong", words: `Sent, but ${flaws}. The turn waits for you.`, next: "show" };
  return { tone: "sent", words: "✓ Sent. These orders are stored." };
}

/**
 * @param {Sheet} sheet
 * @param {Exchange} exchange
 * @returns {Standing}
 */
function standingOfUnsent(sheet, exchange) {
  const stored = exchange.isConfirmed ? exchange.reply.stored : sheet.kept.base;
  let words = "Changed since you sent them. Not sent yet.";
  if (stored === null) words = "Not sent yet.";
  else if (!areSame(stored, sheet.kept.base)) words = "Not sent. The referee has others, perhaps sent from elsewhere.";
  if (!sheet.isKept) words += " This browser keeps no draft.";
  if (exchange.failure) {
    const kept = sheet.isKept ? " Your changes are kept here." : "";
    return { tone: "wrong", words: `${exchange.failure} Not sent.${kept}`, next: "send" };
  }
  if (sheet.changes.some((change) => change.problem)) {
    return { tone: "wrong", words: "Not sent: an order is not finished.", next: "show" };
  }
  if (exchange.refusal) return { tone: "wrong", words: `Not sent. ${exchange.refusal}`, next: "send" };
  const flaws = exchange.isCurrent && flawsOf(exchange);
  return { tone: "unsent", words: flaws ? `Not sent yet, and ${flaws}.` : words, next: "send" };
}

/**
 * Sets the line up, and returns what brings it up to date.
 * @param {Sheet} sheet
 * @param {Exchange} exchange
 * @param {() => void} showFlaw brings what is wrong into sight
 */
export function standingLine(sheet, exchange, showFlaw) {
  const line = find("#standing");
  const words = find("p", line);
  const buttons = {
    send: line.querySelector(":scope > button"),
    show: button("", showFlaw, "Show me"),
    reload: button("", () => location.assign(location.pathname), "Read on"),
    answer: button("", () => find("#questions").scrollIntoView(), "Answer"),
  };
  line.append(buttons.show, buttons.reload, buttons.answer);
  fill(words); // of what it says where there is no script
  keepAboveKeyboard(line);
  return () => {
    const standing = standingOf(sheet, exchange);
    line.className = `standing ${standing.tone}`;
    if (words.textContent !== standing.words) fill(words, standing.words);
    for (const [name, one] of Object.entries(buttons)) one?.toggleAttribute("hidden", name !== standing.next);
    if (buttons.send) buttons.send.ariaBusy = exchange.sending === "now" ? "true" : null;
  };
}

/**
 * A phone's keyboard covers the foot of the page, and would hide the line just as he types.
 * @param {HTMLElement} line
 */
function keepAboveKeyboard(line) {
  const seen = window.visualViewport;
  if (!seen) return;
  const lift = () => {
    const covered = seen.scale === 1 ? innerHeight - seen.height - seen.offsetTop : 0;
    line.style.bottom = `${Math.max(0, Math.round(covered))}px`;
  };
  seen.addEventListener("resize", lift);
  seen.addEventListener("scroll", lift);
}
