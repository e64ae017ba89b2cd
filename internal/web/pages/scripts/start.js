// The form of a new campaign.

import { find } from "./dom.js";
import { hasFilesToSend } from "./sizes.js";

// It is sent as soon as files are chosen on it, so that they are checked at once.
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && hasFilesToSend(target)) target.form?.submit();
});

// Enter presses the form's first button, which would start a campaign.
document.addEventListener("submit", (event) => {
  const draw = find("button[value=draw]");
  if (!document.activeElement?.matches("[name=title]") || event.submitter === draw) return;
  event.preventDefault();
  setTimeout(() => draw.click());
});
