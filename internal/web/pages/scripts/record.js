// The pages of a table record: the pads that fill in a box by a tap, and keeping up with another phone's entries.

/** How many milliseconds pass between two looks at whether the record has changed. */
const lookEvery = 4000;

/**
 * Returns the box that a pad fills in.
 * @param {Element} pad
 */
function boxOf(pad) {
  return /** @type {HTMLInputElement} */ (pad.previousElementSibling);
}

/** Shows every pad, with the key pressed that its box holds. Without this script the boxes are typed in. */
function showPads() {
  for (const pad of document.querySelectorAll(".pad")) {
    pad.removeAttribute("hidden");
    for (const key of pad.querySelectorAll("button")) {
      key.setAttribute("aria-pressed", String(key.value === boxOf(pad).value));
    }
  }
}

/** @param {MouseEvent} event */
function pressKey({ target }) {
  if (!(target instanceof HTMLButtonElement) || !target.parentElement?.matches(".pad")) return;
  const box = boxOf(target.parentElement);
  box.value = target.value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Ignores the second half of a double tap, which may land on the page that the first half has brought.
 * @param {MouseEvent} event
 */
function ignoreSecondTap(event) {
  const isOnButton = event.target instanceof Element && event.target.closest(".tap, .go");
  if (isOnButton && event.detail > 1) event.preventDefault();
}

/**
 * Loads the page again whenever the record has changed. Only a page on which nothing is being filled in asks for that.
 * @param {Element} watched
 */
function followRecord(watched) {
  const look = async () => {
    if (document.hidden || document.querySelector("dialog[open], [aria-busy], .entry [data-keep]")) return;
    const answer = await fetch(watched.getAttribute("data-watch") ?? "").catch(() => null); // it is tried again
    const isBusy = document.querySelector("[aria-busy]") !== null;
    if (answer?.ok && !isBusy && (await answer.text()) !== watched.getAttribute("data-stamp")) location.reload();
  };
  setInterval(look, lookEvery);
  document.addEventListener("visibilitychange", look);
}

document.addEventListener("click", pressKey);
document.addEventListener("click", ignoreSecondTap);
for (const change of ["input", "refreshed", "restored"]) document.addEventListener(change, showPads);
showPads();
for (const watched of document.querySelectorAll("[data-watch]")) followRecord(watched);
