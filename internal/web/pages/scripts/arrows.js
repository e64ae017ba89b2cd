// Draws a commander's orders over his map: an arrow for each, and for the chosen unit a ring and its reach.

import { fill, shape } from "./dom.js";
import { distance } from "./gestures.js";
import { itemsOf, takesPlaces, wayOf } from "./planning.js";

/** @import { Chart } from "./chart.js" */
/** @import { Command } from "./command.js" */
/** @import { Point } from "./lens.js" */
/** @import { Course, Reach, Unit } from "./planning.js" */

/**
 * @param {Chart} chart
 * @param {Command} command
 */
export function drawOrders(chart, command) {
  const { unit: chosen } = command;
  const others = command.palette.units.filter((unit) => unit !== chosen);
  fill(
    chart.overlay,
    chosen && reachOf(chart, command, chosen),
    shape("g", { class: chosen ? "aside" : "" }, ...others.flatMap((unit) => arrowOf(chart, command, unit) ?? [])),
    chosen && arrowOf(chart, command, chosen),
    ...(chosen ? ringAround(chart, chosen) : []),
  );
}

/**
 * Marks the places that a tap could send a unit to.
 * @param {Chart} chart
 * @param {Command} command
 * @param {Unit} unit
 */
function reachOf(chart, command, unit) {
  const reach = command.exchange.reaches.get(unit.id);
  const form = command.formForTaps;
  if (!reach || !form || command.picking) return undefined;
  const { cell, places, whole } = chart.data;
  const lit = (form.moves ? Object.keys(reach.places) : (reach.offered[form.name] ?? [])).map((id) => places[id]);
  if (lit.length === 0) return undefined;
  if (!cell) return shape("g", { class: "reach" }, ...lit.map(([cx, cy]) => shape("circle", { cx, cy, r: 30 })));
  // On a grid all else is shaded, so that nothing lies over the ground that matters. Each cell is a hole in the shade.
  const [left, top, width, height] = whole;
  const holes = [...lit, ...(form.moves ? [places[unit.place]] : [])].map(([x, y]) => {
    return `M${cell.map(([across, down]) => `${x + across} ${y + down}`).join("L")}z`;
  });
  return shape("path", { class: "reach shade", d: `M${left} ${top}v${height}h${width}v${-height}z${holes.join("")}` });
}

/**
 * @param {Chart} chart
 * @param {Unit} unit
 */
function ringAround(chart, unit) {
  const gap = 4;
  const counter = chart.data.marks.find((mark) => mark.units?.includes(unit.id));
  if (!counter) return [];
  const [x, y, width, height] = counter.box;
  const ring = { class: "chosen", x: x - gap, y: y - gap, width: width + 2 * gap, height: height + 2 * gap, rx: 5 };
  return [shape("rect", ring), shape("rect", ring)];
}

/**
 * Guesses the course of an order that the server has yet to see. As far as the unit can reach this turn the way is
 * known, and beyond that the arrow goes straight.
 * @param {Command} command
 * @param {Unit} unit
 * @returns {Course}
 */
function guessCourse(command, unit) {
  const order = command.ordersOf(unit).findLast(({ form }) => takesPlaces(form.arguments[0]));
  if (!order) return { route: [], arrives: "", words: "" };
  const way = wayOf(order.form);
  const stops = [...itemsOf(way && order.set[way.name]), ...itemsOf(order.set[order.form.arguments[0].name])];
  const reach = order.form.moves ? command.exchange.reaches.get(unit.id) : undefined;
  const arrives = (stops.length === 1 && arrivalAt(reach, stops[0])?.arrives) || "";
  const route = [...stops];
  for (let step = arrivalAt(reach, route[0]); step; step = arrivalAt(reach, step.from)) route.unshift(step.from);
  return { route: route.length > stops.length ? route : [unit.place, ...stops], arrives, words: "" };
}

/**
 * @param {Reach | null | undefined} reach
 * @param {string} place
 */
function arrivalAt(reach, place) {
  return reach && Object.hasOwn(reach.places, place) ? reach.places[place] : undefined;
}

/**
 * Gives nothing for a unit that stays where it is. The map itself shows where a standing order leads.
 * @param {Chart} chart
 * @param {Command} command
 * @param {Unit} unit
 */
function arrowOf(chart, command, unit) {
  const isGuess = command.changesOf(unit).length > 0;
  const intent = command.intentOf(unit);
  const course = isGuess ? guessCourse(command, unit) : intent?.course;
  if (!course || (!isGuess && intent?.state !== "ordered" && unit !== command.unit)) return undefined;
  const route = course.route[0] === unit.place ? course.route : [unit.place, ...course.route];
  const points = route.filter((place) => Object.hasOwn(chart.data.places, place)).map((id) => chart.data.places[id]);
  if (course.route.length === 0 || points.length < 2) return undefined;

  const d = `M${[clearOfCounter(points[0], points[1]), ...points.slice(1)].join("L")}`;
  const [x, y] = points[points.length - 1];
  const halts = (course.halts ?? []).map((index) => chart.data.places[course.route[index]]);
  const arrow = shape(
    "g",
    { class: isGuess ? "arrow unsure" : "arrow" },
    shape("path", { class: "casing", d }),
    shape("path", { class: "shaft", d }),
    ...halts.map(([cx, cy]) => shape("circle", { class: "halt", cx, cy, r: 6 })),
    headAt(points[points.length - 2], [x, y]),
  );
  const beyondTip = points[points.length - 2][1] > y ? y - 20 : y + 32;
  if (unit === command.unit && course.arrives) arrow.append(shape("text", { x, y: beyondTip }, course.arrives));
  return arrow;
}

/**
 * Returns where an arrow begins, so that it does not hide the counter that it sets out from.
 * @param {Point} start
 * @param {Point} next
 */
function clearOfCounter(start, next) {
  const share = Math.min(0.5, 18 / distance(start, next));
  return start.map((length, axis) => length + (next[axis] - length) * share);
}

/**
 * @param {Point} from
 * @param {Point} tip
 */
function headAt(from, [x, y]) {
  const degrees = (Math.atan2(y - from[1], x - from[0]) * 180) / Math.PI;
  return shape("path", {
    class: "head",
    d: "M7 0l-22-11 5 11-5 11z",
    transform: `translate(${x} ${y}) rotate(${degrees})`,
  });
}
