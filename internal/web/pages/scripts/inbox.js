// The inbox: marks what is new since he last looked, and helps with the form for a letter.

import { keep, keyOf, recall } from "./kept.js";

/**
 * Marks the reports that have come since his last visit. The marks last for a while, so that neither a reload nor a
 * look at an earlier page takes them away unread.
 * @param {HTMLElement} inbox
 */
function markWhatIsNew(inbox) {
  const oneVisit = 10 * 60 * 1000; // ten minutes, in milliseconds
  const key = keyOf(inbox.dataset.token ?? "", "inbox", "seen");
  const latest = Number(inbox.dataset.latest);
  const last = recall(key) ?? { latest: latest - 1, issued: "", read: latest - 1, at: 0 };
  const isSameVisit = last.issued === inbox.dataset.issued && Date.now() - last.at < oneVisit;
  // After an undo, a report that he has not seen may have the number of one that he has.
  const unchanged = last.issued === inbox.dataset.issued ? latest : Math.min(last.latest, latest - 1);
  const read = isSameVisit ? last.read : unchanged;
  for (const delivery of inbox.querySelectorAll("[data-number]")) {
    const isNew = Number(delivery.getAttribute("data-number")) > read;
    delivery.querySelector(".fresh")?.toggleAttribute("hidden", !isNew);
  }
  keep(key, { latest, issued: inbox.dataset.issued, read, at: isSameVisit ? last.at : Date.now() });
}

/**
 * Fills in a control as he would, so that the draft of its form is kept.
 * @param {HTMLSelectElement | HTMLTextAreaElement} control
 * @param {string} value
 */
function fillIn(control, value) {
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Has Reply open the form, with the writer of that letter as its reader.
 * @param {HTMLSelectElement} to
 * @param {HTMLTextAreaElement} letter
 */
function watchReplies(to, letter) {
  for (const link of document.querySelectorAll(".reply")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      const writer = link.getAttribute("data-to") ?? "";
      // A letter that he has begun to one must not go to another without his choosing that.
      const isForAnother = letter.value.trim() !== "" && to.value !== "" && to.value !== writer;
      document.getElementById("write")?.setAttribute("open", "");
      document.getElementById("begun")?.toggleAttribute("hidden", !isForAnother);
      if (!isForAnother) fillIn(to, writer);
      letter.focus({ preventScroll: true });
      document.getElementById("write")?.scrollIntoView();
    });
  }
}

/**
 * Tells how much room is left once that is little, and holds back a letter that is too long. Nothing is cut off.
 * @param {HTMLTextAreaElement} letter
 */
function showRoom(letter) {
  const longest = Number(letter.dataset.longest);
  const left = longest - [...letter.value.trim()].length;
  const tooLong = `Too long by ${-left}. Shorten it, or send it as two`;
  const room = document.getElementById("room");
  if (room) room.textContent = left < 0 ? tooLong : left < 200 ? `${left} left` : `Up to ${longest} characters`;
  letter.setCustomValidity(left < 0 ? tooLong : "");
}

/**
 * Empties the form if what it has kept is a letter that has since been sent.
 * @param {HTMLSelectElement} to
 * @param {HTMLTextAreaElement} letter
 */
function forgetIfSent(to, letter) {
  const wordsOf = (/** @type {string} */ text) => text.trim().split(/\s+/).join(" ");
  const isIt = (/** @type {Element} */ sent) =>
    sent.getAttribute("data-to") === to.value &&
    wordsOf(sent.querySelector(".words")?.textContent ?? "") === wordsOf(letter.value);
  if ([...document.querySelectorAll(".letter.own")].some(isIt)) {
    fillIn(letter, "");
    fillIn(to, to.options[0].value);
  }
  if (letter.value === "" && !location.hash) document.getElementById("write")?.removeAttribute("open");
}

const inbox = document.getElementById("inbox");
const to = document.getElementById("to");
const letter = document.getElementById("letter");
if (inbox) markWhatIsNew(inbox);
if (to instanceof HTMLSelectElement && letter instanceof HTMLTextAreaElement) {
  const settle = () => {
    forgetIfSent(to, letter);
    showRoom(letter);
  };
  watchReplies(to, letter);
  letter.addEventListener("input", () => showRoom(letter));
  letter.form?.addEventListener("restored", settle);
  settle();
}
