// The pages work without this script. It keeps forms up to date as they are filled in, and lets the map be pointed at.
"use strict";

let newest = 0; // an answer to any earlier request is out of date
let pending = Promise.resolve();

/**
 * Sends a form, and puts each live part of the answer in place of its own.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} extra fields to add
 * @param {boolean} [writes] whether the sheet is to be replaced too
 */
function refresh(form, extra, writes = false) {
  const request = ++newest;
  const send = async () => {
    const body = new URLSearchParams([...new FormData(form), ...Object.entries(extra)]);
    const headers = { "Warden-Part": "yes" };
    const answer = await fetch(form.getAttribute("action"), { method: "POST", body, headers });
    const text = await answer.text();
    if (!answer.headers.get("Content-Type").startsWith("text/html")) throw new Error(text);
    const page = new DOMParser().parseFromString(text, "text/html");
    if (!page.getElementById(form.id)) {
      throw new Error("The campaign has moved on. Copy what you have written, and load the page again.");
    }
    if (writes) form.elements.text.value = page.getElementById("text").value;
    else if (request !== newest) return;
    for (const old of document.querySelectorAll("[data-live]")) {
      const fresh = page.getElementById(old.id);
      const leftAlone = extra.do === "check" && old.id === "builder";
      const wanted = old.id === "messages" || (old.closest("form") === form && !leftAlone);
      if (fresh && wanted) replace(old, fresh);
    }
    markChosen();
  };
  pending = pending.then(send).catch((failure) => {
    const note = document.createElement("pre");
    note.className = "notice problem";
    note.textContent = failure.message;
    document.getElementById("messages").replaceChildren(note);
  });
}

/**
 * Keeps what is open and what has the focus.
 * @param {Element} old
 * @param {Element} fresh
 */
function replace(old, fresh) {
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  old.querySelectorAll("details").forEach((details, i) => {
    fresh.querySelectorAll("details")[i]?.toggleAttribute("open", details.open);
  });
  fresh.querySelectorAll("noscript").forEach((element) => element.remove());
  old.replaceChildren(...fresh.childNodes);
  const hadFocus = (field) => field.name === focused?.name && (field.type !== "radio" || field.value === focused.value);
  const again = [...old.querySelectorAll("[name]")].find(hadFocus);
  if (again && again.type !== "submit") {
    if (again.type === "text" || again.type === "number") again.value = focused.value;
    again.focus({ preventScroll: true });
  }
}

function markChosen() {
  const unit = document.querySelector("#builder [name=unit]");
  for (const counter of document.querySelectorAll("[data-units]")) {
    counter.classList.toggle("chosen", counter.dataset.units.split(" ").includes(unit?.value));
  }
}

document.addEventListener("change", (event) => {
  const input = event.target;
  if (input.matches("[data-submit]")) input.form.submit();
  else if (input.matches("[data-refresh]") && !input.closest("[data-still]")) refresh(input.form, { do: "refresh" });
});

const orders = document.getElementById("orders");
if (orders) {
  let typing;
  let into = ""; // the field that was last in use, which a place may be added to
  orders.addEventListener("focusin", (event) => { into = event.target.name; });
  orders.elements.text.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => refresh(orders, { do: "check" }), 400);
  });
  orders.addEventListener("submit", (event) => {
    if (!event.submitter?.matches("[data-quiet]")) return;
    event.preventDefault();
    refresh(orders, { do: "write" }, true);
  });
  const map = document.querySelector(".pointable");
  map?.addEventListener("click", (event) => {
    const spot = event.target.closest("[data-place]");
    const unit = orders.elements.unit;
    if (!spot || !unit) return;
    const isOurs = (id) => [...unit.options].some((option) => option.value === id);
    const ours = (spot.dataset.units ?? "").split(" ").filter(isOurs);
    map.querySelector(".goal")?.classList.remove("goal");
    if (ours.length > 0) {
      unit.value = ours[spot.dataset.tapped ? (ours.indexOf(unit.value) + 1) % ours.length : 0];
      map.querySelector("[data-tapped]")?.removeAttribute("data-tapped");
      spot.dataset.tapped = "yes";
      const name = unit.selectedOptions[0].text;
      document.getElementById("hint").textContent = `${name}: now tap a place, or choose an order below.`;
      refresh(orders, { do: "refresh" });
    } else {
      spot.classList.add("goal");
      refresh(orders, { do: "point", place: spot.dataset.place, into }, true);
      pending.then(() => {
        const name = orders.elements.unit.selectedOptions[0].text;
        const line = orders.elements.text.value.split("\n").findLast((text) => text.startsWith(name));
        document.getElementById("hint").textContent = `${line ?? name}. The receipt below says whether it stands.`;
      });
    }
  });
  markChosen();
  if (map && innerWidth < 700) { // on a phone the whole map is too small to point at
    map.querySelector("input").checked = true;
    const [counter, frame] = [map.querySelector(".chosen"), map.querySelector(".map > div")];
    const [from, to] = [frame.getBoundingClientRect(), counter?.getBoundingClientRect()];
    if (to) frame.scrollBy(to.left - from.left - from.width / 2, to.top - from.top - from.height / 2);
  }
}
