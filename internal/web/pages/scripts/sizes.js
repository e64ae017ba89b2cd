// Files that are too large are refused before they are sent.

import { showFailure } from "./messages.js";

/**
 * Reports whether some files have been chosen, and are within the megabytes of the input's data-most-mb.
 * If they are too large it says so, and clears the input.
 * @param {HTMLInputElement} input
 */
export function hasFilesToSend(input) {
  const bytes = [...(input.files ?? [])].reduce((sum, file) => sum + file.size, 0);
  const mostMB = Number(input.getAttribute("data-most-mb"));
  if (bytes <= mostMB * 2 ** 20) return Boolean(input.files?.length);
  const isPicture = input.files?.[0].type.startsWith("image/");
  const cure = isPicture ? "Save it smaller, as a JPEG." : "Leave out what is not played with.";
  input.value = "";
  showFailure(`That is more than ${mostMB} MB, so it has not been sent. ${cure}`);
  return false;
}
