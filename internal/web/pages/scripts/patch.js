// Bringing part of a page up to date in place. A control that is still wanted stays the same element, so it keeps
// its focus, its caret, an open list, and a tap that is under way.

import { isControl, isTickable } from "./controls.js";

/**
 * Gives an element the contents of another, which is used up. Controls take the values that the other has.
 * @param {Element} old
 * @param {Element} fresh
 */
export function patch(old, fresh) {
  for (const fallback of fresh.querySelectorAll("noscript")) fallback.remove();
  const focused = document.activeElement;
  patchChildren(old, fresh);
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

/**
 * Says which node of one page stands for which of another. A wrapper is known by the first control in it.
 * @param {Node} node
 */
function identityOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  if (node.getAttribute("id")) return `${node.nodeName}#${node.getAttribute("id")}`;
  const named = node.matches("[name], option") ? node : node.querySelector("[name]");
  const isOneOfMany = named?.matches("option, button, [type=checkbox], [type=radio]");
  const value = isOneOfMany && (named === node || node.matches("label")) ? named?.getAttribute("value") : "";
  return [node.nodeName, node.getAttribute("type"), named?.getAttribute("name"), value].join(" ");
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchChildren(old, fresh) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of old.childNodes) {
    const identity = identityOf(child);
    spare.set(identity, [...(spare.get(identity) ?? []), child]);
  }
  const wanted = [...fresh.childNodes].map((child) => {
    const same = child instanceof Element ? spare.get(identityOf(child))?.shift() : undefined;
    if (!(same instanceof Element && child instanceof Element)) return child;
    patchElement(same, child);
    return same;
  });
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  wanted.forEach((child, i) => {
    if (old.childNodes[i] !== child) old.insertBefore(child, old.childNodes[i] ?? null);
  });
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchElement(old, fresh) {
  const held = isControl(old) ? old.value : "";
  const given = isControl(fresh) ? fresh.value : "";
  const isChosenForHim = fresh.querySelector("option[selected]") !== null;
  if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
  if (!isControl(old)) return;
  if (isTickable(old)) old.checked = fresh.hasAttribute("checked");
  else if (old instanceof HTMLSelectElement)
    old.value = isChosenForHim ? given : held; // blank if it has gone
  else if (old.value !== given && old !== document.activeElement) old.value = given;
}
