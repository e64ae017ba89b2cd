// Moves a simulation's bar, and shows the result once it has ended.

import { find } from "./dom.js";

/** Milliseconds between two questions to the server. */
const pause = 700;

/** @returns {Promise<void>} */
async function follow() {
  try {
    const answer = await fetch(location.href, { headers: { "Warden-Part": "yes" } });
    const played = await answer.text();
    if (answer.ok && played === "") return location.replace(location.pathname);
    if (answer.ok) {
      find("#played").textContent = played;
      find("#progress").setAttribute("value", played);
    }
  } catch {
    // The simulation goes on while the line is down, so it is asked for again.
  }
  setTimeout(follow, pause);
}

setTimeout(follow, pause);
