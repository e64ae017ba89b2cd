// Short ways to find and make elements. Words are always put in as text, never as markup.

/**
 * Returns an element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * Reads the data that the server has put in a script element.
 * @param {Element} script
 * @returns {any}
 */
export function dataOf(script) {
  return JSON.parse(script.textContent ?? "");
}

/** @typedef {Node | string | false | null | undefined} Child All but a node or a text is left out. */

/**
 * Makes an element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

/**
 * Replaces all that is in an element.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * Makes a button that sends no form.
 * @param {string} className
 * @param {() => void} onclick
 * @param {...Child} children
 */
export function button(className, onclick, ...children) {
  return make("button", { type: "button", className, onclick }, ...children);
}

/**
 * Makes the cross that closes a panel.
 * @param {() => void} onclick
 */
export function shutButton(onclick) {
  return Object.assign(button("shut", onclick, "×"), { ariaLabel: "Close" });
}

/**
 * Makes an element of a drawing.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
