// Lets the link beside a button marked data-copy be copied with one press.

/** How many milliseconds a button says that it has copied. */
const shownFor = 2500;

/** @param {HTMLButtonElement} button */
function copy(button) {
  /** @type {HTMLInputElement} */ (button.previousElementSibling).select();
  // The newer clipboard interface is missing without HTTPS, as on a club's own network.
  button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  setTimeout(() => button.replaceChildren("Copy"), shownFor);
}

for (const button of document.querySelectorAll("button")) {
  if (!button.hasAttribute("data-copy")) continue;
  button.hidden = false;
  button.addEventListener("click", () => copy(button));
}
