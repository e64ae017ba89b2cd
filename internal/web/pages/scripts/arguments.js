// The controls for the details of one order. They are made once and then only brought up to date, so that none is
// ever replaced under a finger.

import { button, fill, make } from "./dom.js";
import { itemsOf, wayOf } from "./planning.js";

/** @import { Command } from "./command.js" */
/** @import { Argument, Choice, Form, Settings } from "./planning.js" */

/** @typedef {{ element: HTMLElement, show: (set: Settings) => void }} Control */

/** The most choices that are shown side by side. More go in a list. */
const fewChoices = 8;

/**
 * Makes those of an order. Its flags come together, after any list of choices, since those are its stance.
 * @param {Command} command
 * @param {Form} form
 * @param {(place: string) => string} nameOf
 * @returns {Control[]}
 */
export function controlsFor(command, form, nameOf) {
  const comesFirst = (/** @type {Argument} */ a) => a === form.arguments[0] || !a.optional || a.choices;
  const needed = form.arguments.filter((a) => a.type !== "flag" && comesFirst(a));
  const flags = form.arguments.filter((a) => a.type === "flag").map((a) => flag(command, a));
  const rest = form.arguments.filter((a) => a.type !== "flag" && !needed.includes(a));
  const together = group("ticks", flags);
  const controlOf = (/** @type {Argument} */ argument) => {
    if (argument.type.endsWith("place")) return places(command, argument, nameOf);
    const choices = argument.type.endsWith("unit") ? otherUnits(command, nameOf) : argument.choices;
    if (choices && argument.type.startsWith("list")) return ticks(command, argument, choices);
    return choices ? menu(command, argument, choices) : field(command, argument);
  };
  const way = wayOf(form);
  const route = way ? [form.arguments[0], way] : [];
  const apartFromRoute = (/** @type {Argument[]} */ some) => some.filter((a) => !route.includes(a)).map(controlOf);
  return [group("route", route.map(controlOf)), ...apartFromRoute(needed), together, ...apartFromRoute(rest)];
}

/**
 * @param {string} className
 * @param {Control[]} controls
 * @returns {Control}
 */
function group(className, controls) {
  return {
    element: make("div", { className }, ...controls.map((control) => control.element)),
    show: (set) => {
      for (const control of controls) control.show(set);
    },
  };
}

/**
 * Lists all but the chosen one, each with its place, since that tells namesakes apart and shows which are at hand.
 * @param {Command} command
 * @param {(place: string) => string} nameOf
 */
function otherUnits(command, nameOf) {
  const others = command.palette.units.filter((unit) => unit !== command.unit);
  return others.map(({ id, name, place }) => ({ id, name: place ? `${name}, at ${nameOf(place)}` : name }));
}

/**
 * @param {Argument} argument
 * @param {...HTMLElement} controls
 */
function row(argument, ...controls) {
  return make("div", { className: "chips" }, make("span", { className: "named" }, argument.label), ...controls);
}

/**
 * @param {Command} command
 * @param {Argument} argument
 * @returns {Control}
 */
function flag(command, { name, label }) {
  const box = make("input", { type: "checkbox", onchange: () => command.set({ [name]: String(box.checked) }) });
  box.dataset.argument = name;
  return {
    element: make("label", {}, box, ` ${label}`),
    show: (set) => {
      box.checked = set[name] === "true";
    },
  };
}

/**
 * @param {Command} command
 * @param {Argument} argument
 * @param {Choice[]} choices
 * @returns {Control}
 */
function ticks(command, { name, label, type }, choices) {
  const change = () => command.set({ [name]: boxes.flatMap((box) => (box.checked ? box.value : [])).join(",") });
  const boxes = choices.map(({ id }) => make("input", { type: "checkbox", value: id, onchange: change }));
  const labels = boxes.map((box, i) => make("label", {}, box, ` ${choices[i].name}`));
  const all = make("div", { className: "ticks", role: "group", ariaLabel: label }, ...labels);
  const speakForThemselves = type === "list of text" && choices.length <= fewChoices;
  return {
    element: speakForThemselves ? all : make("details", {}, make("summary", {}, label), all),
    show: (set) => {
      for (const box of boxes) box.checked = itemsOf(set[name]).includes(box.value);
    },
  };
}

/**
 * @param {Command} command
 * @param {Argument} argument
 * @param {Choice[]} choices
 * @returns {Control}
 */
function menu(command, argument, choices) {
  const options = [{ id: "", name: "" }, ...choices].map(({ id, name }) => make("option", { value: id }, name));
  const list = make("select", { ariaLabel: argument.label }, ...options);
  list.dataset.argument = argument.name;
  list.onchange = () => command.set({ [argument.name]: list.value });
  return {
    element: row(argument, list),
    show: (set) => {
      if (list.value !== (set[argument.name] ?? "")) list.value = set[argument.name] ?? "";
    },
  };
}

/**
 * @param {Command} command
 * @param {Argument} argument
 * @returns {Control}
 */
function field(command, argument) {
  /** @type {Record<string, string>} */
  const types = { "whole number": "number", time: "time" };
  const input = make("input", { type: types[argument.type] ?? "text", ariaLabel: argument.label });
  input.dataset.argument = argument.name;
  input.oninput = () => command.set({ [argument.name]: input.value });
  return {
    element: row(argument, input),
    show: (set) => {
      if (document.activeElement !== input) input.value = set[argument.name] ?? "";
    },
  };
}

/**
 * Shows the places that are named, each of which a tap takes out, and lets one be added from the map.
 * @param {Command} command
 * @param {Argument} argument
 * @param {(place: string) => string} nameOf
 * @returns {Control}
 */
function places(command, argument, nameOf) {
  const pick = button("chip", () => command.togglePicking(argument), argument.type === "place" ? "Pick" : "Add");
  pick.ariaLabel = `${pick.textContent} on the map: ${argument.label}`;
  pick.dataset.argument = argument.name;
  const element = row(argument, pick);
  const [label] = element.children;
  let shown = "";
  return {
    element,
    show: (set) => {
      pick.ariaPressed = String(command.picking === argument);
      if (shown === (set[argument.name] ?? "")) return;
      shown = set[argument.name] ?? "";
      const chips = itemsOf(shown).map((place, _, all) => {
        const takeOut = () => command.set({ [argument.name]: all.filter((other) => other !== place).join(",") });
        return Object.assign(button("chip", takeOut, `${nameOf(place)} ×`), { ariaLabel: `Take out ${nameOf(place)}` });
      });
      fill(element, label, ...chips, pick);
    },
  };
}
