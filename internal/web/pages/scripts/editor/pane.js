// The pane beside the map. It is built afresh from the plan after any change, but never under the user's hand.

import { fill, find, make } from "../dom.js";

/** @import { Child } from "../dom.js" */

export class Pane {
  element = find("#pane");
  #isPressed = false;
  #isStale = false;

  /** @param {() => Child[]} build */
  constructor(build) {
    this.build = build;
    // A button that was replaced between a press and its release would get no click.
    this.element.addEventListener("pointerdown", ({ target }) => {
      this.#isPressed = !(target instanceof HTMLSelectElement); // whose list swallows the release
    });
    for (const type of ["pointerup", "pointercancel", "change", "focusout"]) {
      window.addEventListener(type, () => {
        if (type.startsWith("pointer")) this.#isPressed = false;
        if (this.#isStale) this.refresh();
      });
    }
  }

  /** Has it built again, as soon as that would disturb nothing. */
  refresh() {
    this.#isStale = true;
    setTimeout(() => {
      if (this.#isStale && !this.#isPressed && !this.element.querySelector("[data-typing]:focus")) this.rebuild();
    });
  }

  /** Builds it now, and keeps the focus, the caret, the scrolling and what is unfolded. */
  rebuild() {
    const { element } = this;
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const isText = focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement;
    const caret = isText && focused.selectionStart !== null ? [focused.selectionStart, focused.selectionEnd] : null;
    const open = [...element.querySelectorAll("details[open]")].map((details) => details.id);
    const scrolled = [element, ...element.querySelectorAll(".scrolls")].map(({ id, scrollTop }) => ({ id, scrollTop }));
    this.#isStale = false;
    fill(element, ...this.build());
    for (const id of open) document.getElementById(id)?.setAttribute("open", "");
    for (const { id, scrollTop } of scrolled) document.getElementById(id)?.scrollTo({ top: scrollTop });
    const same = /** @type {HTMLInputElement | null} */ (focused?.id ? document.getElementById(focused.id) : null);
    same?.focus({ preventScroll: true });
    if (caret) same?.setSelectionRange(caret[0], caret[1]);
  }
}

/**
 * Makes a button that is one of several, of which one is pressed.
 * @param {string} id
 * @param {boolean} isPressed
 * @param {() => void} onclick
 * @param {...Child} children
 */
export function choice(id, isPressed, onclick, ...children) {
  return make(
    "button",
    { type: "button", id, className: "choice", ariaPressed: String(isPressed), onclick },
    ...children,
  );
}

/**
 * Makes a group that is folded away until it is asked for.
 * @param {string} id
 * @param {string} heading
 * @param {...Child} children
 */
export function folded(id, heading, ...children) {
  return make("details", { id }, make("summary", {}, heading), ...children);
}

/**
 * @param {string} id
 * @param {string} words
 * @param {boolean} checked
 * @param {(checked: boolean) => void} take
 */
export function tick(id, words, checked, take) {
  const box = make("input", { type: "checkbox", id, checked, onchange: () => take(box.checked) });
  return make("label", { className: "tick" }, box, ` ${words}`);
}

/**
 * Makes a list to choose from. A value that is not on it is shown too.
 * @param {string} id
 * @param {[value: string, words: string][]} options
 * @param {string} value
 * @param {(value: string) => void} take
 */
export function menu(id, options, value, take) {
  const all = options.some(([one]) => one === value) ? options : [...options, [value, value]];
  const items = all.map(([one, words]) => make("option", { value: one, selected: one === value }, words));
  const select = make("select", { id, onchange: () => take(select.value) }, ...items);
  return select;
}

/**
 * Makes a box whose words are taken when it is left, or on Enter. Those of a long text are also taken at a pause.
 * @template {"input" | "textarea"} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(words: string) => void} take
 */
export function box(tag, properties, take) {
  const pause = 1500;
  const element = make(tag, { autocomplete: "off", ...properties });
  let [taken, timer] = [element.value, 0];
  const commit = () => {
    clearTimeout(timer);
    if (element.value === taken) return;
    taken = element.value;
    take(taken);
  };
  element.addEventListener("input", () => {
    element.toggleAttribute("data-typing", true);
    clearTimeout(timer);
    if (tag === "textarea") timer = setTimeout(commit, pause);
  });
  element.addEventListener("change", () => {
    element.toggleAttribute("data-typing", false);
    commit();
  });
  return element;
}

/**
 * Makes a box for a name, and a button that adds something of that name.
 * @param {string} id
 * @param {string} placeholder
 * @param {(name: string) => void} add
 * @param {...Child} between
 */
export function adder(id, placeholder, add, ...between) {
  const name = box(
    "input",
    { id, placeholder, ariaLabel: placeholder, maxLength: 80, value: unadded.get(id) ?? "" },
    (words) => unadded.set(id, words),
  );
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const words = name.value.trim();
    name.value = "";
    name.toggleAttribute("data-typing", false);
    name.focus();
    unadded.delete(id);
    if (words) add(words);
  };
  return make(
    "form",
    { className: "adder", onsubmit },
    name,
    ...between,
    make("button", { id: `${id}-add`, className: "plain" }, "Add"),
  );
}

/** What has been typed in each adder, by its id. @type {Map<string, string>} */
const unadded = new Map();

/**
 * Puts a label before a control, and any explanation under it.
 * @param {string} words
 * @param {HTMLElement} control
 * @param {string} [explanation]
 */
export function labelled(words, control, explanation) {
  const label = make("label", { htmlFor: control.id }, words);
  return make("div", { className: "entry" }, label, control, explanation && make("small", {}, explanation));
}

/** @param {...Child} buttons */
export function choices(...buttons) {
  return make("div", { className: "choices" }, ...buttons);
}

/**
 * Makes a patch of a colour.
 * @param {string} colour
 */
export function dab(colour) {
  const element = make("span", { className: "dab" });
  element.style.background = colour;
  return element;
}
