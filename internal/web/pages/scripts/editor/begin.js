// The page that asks what a scenario is to start from.

import { hasFilesToSend } from "../sizes.js";

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) hasFilesToSend(target);
});

// Enter presses the form's first button, which is not meant by someone who has only typed the name.
document.addEventListener("submit", (event) => {
  if (document.activeElement?.matches("[name=name]")) event.preventDefault();
});
