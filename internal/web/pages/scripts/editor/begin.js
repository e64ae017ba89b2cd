// The page that asks what a scenario is to start from.

import { find } from "../dom.js";
import { hasFilesToSend } from "../sizes.js";

document.addEventListener("change", ({ target }) => {
  // A scan needs nothing more to be said.
  if (target instanceof HTMLInputElement && hasFilesToSend(target) && target.name === "scan") {
    find("button[value=scan]").click();
  }
});
