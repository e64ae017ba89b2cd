// Sends the form of a new campaign as soon as files are chosen on it, so that they are checked at once.

import { showFailure } from "./messages.js";

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
  const bytes = [...target.files].reduce((sum, file) => sum + file.size, 0);
  const mostMB = Number(target.getAttribute("data-most-mb"));
  if (bytes <= mostMB * 2 ** 20) return target.form?.submit();
  target.value = "";
  showFailure(`That is more than ${mostMB} MB, so it has not been sent. Leave out what is not played with.`);
});
