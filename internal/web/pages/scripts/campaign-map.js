// A commander's first page. This joins its parts, each of which is in a module of its own:
//
//   sheet.js, exchange.js   his draft, and the server's word on it
//   command.js              the chosen unit and order, and what his taps make of them
//   pointing.js, panel.js, roll.js, writing.js, standing.js, past.js   what he sees of those

import { Chart } from "./chart.js";
import { Command } from "./command.js";
import { hiddenValue } from "./controls.js";
import { dataOf, find } from "./dom.js";
import { Exchange } from "./exchange.js";
import { unitPanel } from "./panel.js";
import { pastSlider } from "./past.js";
import { pointAtChart } from "./pointing.js";
import { unitList } from "./roll.js";
import { Sheet } from "./sheet.js";
import { standingLine } from "./standing.js";
import { showLeftover, writtenOrders } from "./writing.js";

/** @import { Palette, Start, Unit } from "./planning.js" */

/** The reach of this many units is fetched before it is asked for, so that a tap shows it at once. */
const reachesAhead = 48;

/** @type {Start} */
const start = dataOf(find("#start"));
const form = /** @type {HTMLFormElement} */ (find("#orders"));
const frame = document.querySelector(".command .frame");
const chart = frame instanceof HTMLElement ? new Chart(frame, true) : undefined;
const past = chart && pastSlider(chart, start.reports ?? [], show);
const sheet = new Sheet(hiddenValue(form, "token"), start);
const exchange = new Exchange(form, sheet, start.reply);

/** What brings each part of the page up to date. @type {(() => void)[]} */
const parts = [standingLine(sheet, exchange, showFlaw)];

function show() {
  for (const part of parts) part();
}

function showFlaw() {
  const flaw = document.querySelector(".units .unfinished") ?? document.querySelector("#receipt .doubts");
  (flaw ?? find("#receipt")).scrollIntoView({ block: "center" });
}

/** @param {string} place */
function nameOf(place) {
  return chart?.nameOf(place) ?? place;
}

/** @param {Palette} palette */
function takeOrders(palette) {
  const command = new Command(palette, sheet, exchange);
  /** @param {Unit} unit */
  const chooseFromList = (unit) => {
    past?.comeBack();
    command.select(unit);
    chart?.closeIn(unit.place);
    window.scrollTo(0, 0);
    find("#panel h2").focus({ preventScroll: true });
  };
  parts.push(writtenOrders(sheet, exchange, start), unitPanel(command, nameOf));
  parts.push(unitList(command, nameOf, chooseFromList));
  if (chart && past) {
    parts.push(pointAtChart(chart, command, past.isLookingBack));
    exchange.wantsReachOf = reachesWanted(command);
  }
  rehearse(command);
  command.onChange = () => {
    show();
    if (exchange.wantsReachOf().length > 0) exchange.check();
  };
  sheet.onChange = () => {
    show();
    if (document.activeElement?.matches("textarea, input:read-write")) exchange.checkSoon();
    else exchange.check();
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const pressed = /** @type {HTMLButtonElement | null} */ (event.submitter);
    exchange.send(pressed?.name === "accept" ? pressed.value : "");
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && command.select(undefined));
}

/**
 * Lays out a unit's panel and puts it away unseen. The first time takes a phone twice as long as any other, and is
 * better spent now than under his finger.
 * @param {Command} command
 */
function rehearse(command) {
  command.select(command.palette.units[0]);
  show();
  find("#panel").getBoundingClientRect();
  command.select(undefined);
}

/**
 * Returns what lists the units whose reach is not known under the orders that they have now, the chosen one first.
 * @param {Command} command
 */
function reachesWanted(command) {
  /** @param {Unit} unit */
  const isWanted = (unit) => !exchange.knowsReachOf(unit.id) || (unit === command.unit && !exchange.isCurrent);
  return () => {
    const units = new Set([command.unit, ...command.palette.units.slice(0, reachesAhead)]);
    return [...units].flatMap((unit) => (unit && isWanted(unit) ? unit.id : []));
  };
}

exchange.onChange = show;
if (start.palette) takeOrders(start.palette);
showLeftover(sheet, start.palette);
show();
exchange.check();
