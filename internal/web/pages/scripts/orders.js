// The page of orders works without this script. It keeps the receipt up to date, and lets the map be pointed at.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

let newest = 0; // an answer to any earlier request is out of date
let pending = Promise.resolve();

/**
 * Returns an element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
function element(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * Returns the box in which the order sheet is typed.
 * @param {ParentNode} [page]
 */
function sheetBox(page = document) {
  return /** @type {HTMLTextAreaElement} */ (element("#text", page));
}

/** Returns the list of units in the form that builds an order, or null if there is no unit to give one to. */
function unitList() {
  return /** @type {HTMLSelectElement | null} */ (document.querySelector("#builder [name=unit]"));
}

/**
 * Sends a form, and puts each live part of the answer in place of its own.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} extra fields to add
 * @param {boolean} [writes] whether the sheet is to be replaced too
 */
function refresh(form, extra, writes = false) {
  newest += 1;
  const request = newest;
  const send = async () => {
    const page = await fetchPage(form, extra);
    if (!writes && request !== newest) return;
    if (writes) sheetBox().value = sheetBox(page).value;
    for (const old of document.querySelectorAll("[data-live]")) {
      const fresh = page.getElementById(old.id);
      const leftAlone = extra.do === "check" && old.id === "builder";
      const wanted = old.id === "messages" || (old.closest("form") === form && !leftAlone);
      if (fresh && wanted) replace(old, fresh);
    }
    markChosen();
  };
  pending = pending.then(send).catch(showFailure);
}

/**
 * Sends a form, and gives the page that comes back. It throws if that is no page, or no longer has the form.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} extra fields to add
 */
async function fetchPage(form, extra) {
  const fields = [...new FormData(form), ...Object.entries(extra)];
  const body = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
  const headers = { "Warden-Part": "yes" };
  const answer = await fetch(form.getAttribute("action") ?? "", { method: "POST", body, headers });
  const text = await answer.text();
  if (!answer.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(text);
  const page = new DOMParser().parseFromString(text, "text/html");
  if (!page.getElementById(form.id)) {
    throw new Error("The campaign has moved on. Copy what you have written, and load the page again.");
  }
  return page;
}

/** @param {Error} failure */
function showFailure(failure) {
  const note = document.createElement("pre");
  note.className = "notice problem";
  note.textContent = failure.message;
  element("#messages").replaceChildren(note);
}

/**
 * Gives an element the contents of another, and keeps what is open and what has the focus.
 * @param {Element} old
 * @param {Element} fresh
 */
function replace(old, fresh) {
  const focused = /** @type {Control | null} */ (old.contains(document.activeElement) ? document.activeElement : null);
  old.querySelectorAll("details").forEach((details, i) => {
    fresh.querySelectorAll("details")[i]?.toggleAttribute("open", details.open);
  });
  for (const fallback of fresh.querySelectorAll("noscript")) fallback.remove();
  old.replaceChildren(...fresh.childNodes);
  if (focused) focusAgain(old, focused);
}

/**
 * Gives the focus, and what was being typed, to the control that has taken the place of another.
 * @param {Element} within
 * @param {Control} focused
 */
function focusAgain(within, focused) {
  const controls = /** @type {Control[]} */ ([...within.querySelectorAll("[name]")]);
  const again = controls.find((c) => c.name === focused.name && (c.type !== "radio" || c.value === focused.value));
  if (!again || again.type === "submit") return;
  if (again.type === "text" || again.type === "number") again.value = focused.value;
  again.focus({ preventScroll: true });
}

/**
 * Lists the ids of the units that a spot on the map stands for.
 * @param {Element} spot
 */
function unitsOf(spot) {
  return (spot.getAttribute("data-units") ?? "").split(" ");
}

function markChosen() {
  const chosen = unitList()?.value;
  for (const counter of document.querySelectorAll("[data-units]")) {
    counter.classList.toggle("chosen", chosen !== undefined && unitsOf(counter).includes(chosen));
  }
}

/**
 * Chooses one of the units of a counter that has been tapped. Another tap on the same counter chooses the next.
 * @param {HTMLFormElement} orders
 * @param {HTMLSelectElement} list
 * @param {Element} counter
 * @param {string[]} ids
 */
function chooseUnit(orders, list, counter, ids) {
  const next = counter.hasAttribute("data-tapped") ? (ids.indexOf(list.value) + 1) % ids.length : 0;
  list.value = ids[next];
  document.querySelector("[data-tapped]")?.removeAttribute("data-tapped");
  counter.setAttribute("data-tapped", "yes");
  element("#hint").textContent = `${list.selectedOptions[0].text}: now tap a place, or choose an order below.`;
  refresh(orders, { do: "refresh" });
}

/**
 * Writes an order with a place that has been tapped.
 * @param {HTMLFormElement} orders
 * @param {Element} spot
 * @param {string} into the name of the field that the place may be added to
 */
function choosePlace(orders, spot, into) {
  spot.classList.add("goal");
  refresh(orders, { do: "point", place: spot.getAttribute("data-place") ?? "", into }, true);
  pending.then(() => {
    const name = unitList()?.selectedOptions[0].text ?? "";
    const lines = sheetBox().value.split("\n");
    const line = lines.findLast((text) => text.startsWith(name) || text.startsWith(`Correction: ${name}`));
    element("#hint").textContent = `${line ?? name}. The receipt below says whether it stands.`;
  });
}

/**
 * Lets orders be given by tapping the map.
 * @param {HTMLFormElement} orders
 * @param {Element} map
 */
function watchMap(orders, map) {
  let lastInUse = "";
  orders.addEventListener("focusin", (event) => {
    lastInUse = /** @type {Control} */ (event.target).name;
  });
  map.addEventListener("click", (event) => {
    const spot = /** @type {Element} */ (event.target).closest("[data-place]");
    const list = unitList();
    if (!spot || !list) return;
    const ours = unitsOf(spot).filter((id) => [...list.options].some((option) => option.value === id));
    map.querySelector(".goal")?.classList.remove("goal");
    if (ours.length > 0) chooseUnit(orders, list, spot, ours);
    else choosePlace(orders, spot, lastInUse);
  });
}

/**
 * Enlarges the map, and scrolls it to the chosen unit. On a phone the whole map is too small to point at.
 * @param {Element} map
 */
function closeIn(map) {
  const enlarge = /** @type {HTMLInputElement} */ (element("input", map));
  enlarge.checked = true;
  const frame = element(".map > div", map);
  const from = frame.getBoundingClientRect();
  const to = map.querySelector(".chosen")?.getBoundingClientRect();
  if (to) frame.scrollBy(to.left - from.left - from.width / 2, to.top - from.top - from.height / 2);
}

/**
 * Checks the sheet as it is typed, and has the form that builds an order write onto it.
 * @param {HTMLFormElement} orders
 */
function watchOrders(orders) {
  let typing = 0;
  sheetBox().addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => refresh(orders, { do: "check" }), 400);
  });
  orders.addEventListener("submit", (event) => {
    if (!event.submitter?.matches("[data-quiet]")) return;
    event.preventDefault();
    refresh(orders, { do: "write" }, true);
  });
  orders.addEventListener("change", (event) => {
    event.stopPropagation(); // this form refreshes itself
    if (/** @type {Control} */ (event.target).matches("[data-refresh]")) refresh(orders, { do: "refresh" });
  });
  markChosen();
  const map = document.querySelector(".pointable");
  if (!map) return;
  watchMap(orders, map);
  if (innerWidth < 700) closeIn(map);
}

const orders = document.getElementById("orders");
if (orders instanceof HTMLFormElement) watchOrders(orders);
