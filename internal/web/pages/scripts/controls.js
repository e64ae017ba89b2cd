// Reading and setting what a user has entered on a form.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/** @typedef {Record<string, string[]>} Entries the values of controls, by name; none for a box that is not ticked */

/**
 * Reports whether something is a control whose value a user enters, and a script can set.
 * @param {unknown} thing
 * @returns {thing is Control}
 */
export function isControl(thing) {
  if (thing instanceof HTMLInputElement) return !["hidden", "file", "password", "submit"].includes(thing.type);
  return thing instanceof HTMLSelectElement || thing instanceof HTMLTextAreaElement;
}

/**
 * @param {Element} control
 * @returns {control is HTMLInputElement & {type: "checkbox" | "radio"}}
 */
export function isTickable(control) {
  return control.matches("[type=checkbox], [type=radio]");
}

/**
 * Lists a form's controls that have names, with any that stand outside it and name it.
 * @param {HTMLFormElement} form
 */
function controlsOf(form) {
  return [...form.elements].filter(isControl).filter((control) => control.name !== "");
}

/** @param {HTMLFormElement} form */
export function entriesOf(form) {
  /** @type {Entries} */
  const entries = {};
  for (const control of controlsOf(form)) {
    entries[control.name] ??= [];
    if (!isTickable(control) || control.checked) entries[control.name].push(control.value);
  }
  return entries;
}

/**
 * Sets the controls that the entries name, and returns those that it has changed.
 * A choice that is not offered leaves its control blank.
 * @param {HTMLFormElement} form
 * @param {Entries} entries
 */
export function enter(form, entries) {
  const left = structuredClone(entries); // controls that share a name take its values in turn
  return controlsOf(form).filter((control) => {
    if (!Object.hasOwn(left, control.name)) return false;
    if (isTickable(control)) {
      const was = control.checked;
      control.checked = entries[control.name].includes(control.value);
      return control.checked !== was;
    }
    const was = control.value;
    const wanted = left[control.name].shift() ?? was;
    if (wanted !== was) control.value = wanted; // setting it needlessly would move the caret
    return control.value !== was;
  });
}

/**
 * Returns the value of a form's hidden input, or "".
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function hiddenValue(form, name) {
  return form.querySelector(`input[type=hidden][name="${name}"]`)?.getAttribute("value") ?? "";
}
