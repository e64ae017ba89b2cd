// Sends the form of a new campaign as soon as files are chosen on it, so that they are checked at once.

import { hasFilesToSend } from "./sizes.js";

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && hasFilesToSend(target)) target.form?.submit();
});
