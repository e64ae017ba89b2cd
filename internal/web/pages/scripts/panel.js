// The panel of the chosen unit: the others that stand with it, the orders that it takes, and the one in hand.

import { controlsFor } from "./arguments.js";
import { button, fill, find, make, shutButton } from "./dom.js";
import { accountOf } from "./wording.js";

/** @import { Control } from "./arguments.js" */
/** @import { Command } from "./command.js" */
/** @import { Form, Unit } from "./planning.js" */

/** With more orders than this, only the first few have a button, and the rest are in a list. */
const fewOrders = 6;
const buttonsAmongMany = 3;

/**
 * Sets the panel up, and returns what brings it up to date.
 * @param {Command} command
 * @param {(place: string) => string} nameOf
 */
export function unitPanel(command, nameOf) {
  const panel = find("#panel");
  const details = make("div", {});
  const outcome = make("div", {});
  const takeBack = button("plain", () => command.takeBack(), "Take the order back");
  /** What the panel was last made for. @type {{ unit?: Unit, form?: Form }} */
  let made = {};
  let showOrders = () => {};
  /** @type {Control[]} */
  let controls = [];

  return () => {
    const { unit, order } = command;
    const hadFocus = panel.contains(document.activeElement);
    panel.hidden = !unit;
    if (unit && unit !== made.unit) {
      const orders = orderButtons(command, unit);
      const close = shutButton(() => command.select(undefined));
      const about = make("p", { className: "faint" }, unit.about);
      const title = make("h2", { tabIndex: -1 }, unit.name);
      fill(panel, close, title, companions(command, unit), orders.element, details, outcome, about, takeBack);
      showOrders = orders.show;
    }
    if (unit !== made.unit || order?.form !== made.form) {
      controls = order ? controlsFor(command, order.form, nameOf) : [];
      const help = order?.form.help && make("p", { className: "faint" }, order.form.help);
      fill(details, ...controls.map((control) => control.element), help);
    }
    made = { unit, form: order?.form };
    if (!unit) return;
    showOrders();
    for (const control of controls) control.show(order?.set ?? {});
    const { words, more } = accountOf(command, unit, nameOf);
    fill(outcome, make("p", {}, make("b", {}, words)), ...more.map((line) => make("p", {}, line)));
    takeBack.hidden = !order;
    // A key may have pressed a button that is now gone.
    if (hadFocus && !panel.querySelector(":focus:not([hidden])")) find("h2", panel).focus({ preventScroll: true });
  };
}

/**
 * Makes a row of the other units in a unit's place, or nothing if it is alone.
 * @param {Command} command
 * @param {Unit} unit
 */
function companions(command, unit) {
  const others = command.palette.units.filter((other) => other !== unit && other.place && other.place === unit.place);
  others.sort((a, b) => a.depth - b.depth); // a formation's members seldom need orders of their own
  const buttons = others.map((other) => button("chip", () => command.select(other), other.name));
  const label = make("span", { className: "named" }, "Also here");
  return others.length > 0 && make("div", { className: "chips here" }, label, ...buttons);
}

/**
 * @param {Command} command
 * @param {Unit} unit
 */
function orderButtons(command, unit) {
  const forms = command.formsOf(unit);
  const shown = forms.length > fewOrders ? forms.slice(0, buttonsAmongMany) : forms;
  const buttons = shown.map((form) => {
    return Object.assign(
      button("chip", () => command.give(form.name), form.label),
      { value: form.name },
    );
  });
  const rest = forms.slice(shown.length).map((form) => make("option", { value: form.name }, form.label));
  const list = make("select", { ariaLabel: "Other orders" }, make("option", { value: "" }, "Other…"), ...rest);
  list.onchange = () => list.value && command.give(list.value);
  return {
    element: make("div", { className: "chips orders" }, ...buttons, rest.length > 0 && list),
    show: () => {
      const inHand = command.order?.form.name ?? "";
      const given = command.ordersOf(unit).map(({ form }) => form.name);
      for (const one of buttons) {
        one.ariaPressed = String(one.value === inHand);
        one.classList.toggle("given", given.includes(one.value));
      }
      const listed = rest.some((option) => option.value === inHand) ? inHand : "";
      if (list.value !== listed) list.value = listed;
    },
  };
}
