// What a commander is doing on his map: which unit he has chosen, which of its orders, and what a tap would mean.
// Each thing that he does becomes a change on his sheet at once.

import { itemsOf, noOrders, takesBack, takesPlaces, wayOf } from "./planning.js";

/** @import { Argument, Form, Intent, Palette, Settings, Unit } from "./planning.js" */
/** @import { Exchange } from "./exchange.js" */
/** @import { Sheet } from "./sheet.js" */

export class Command {
  /** Told when any of the fields below changes. */
  onChange = () => {};
  /** @type {Unit | undefined} */
  unit;
  /** The argument that the next tap on the map is for, if he has said so. @type {Argument | undefined} */
  picking;
  /** Whether he has tapped a place since he chose the unit or its order. Another tap then draws the route on. */
  isDrawing = false;
  /** The name of the order that he has asked to see, or "" for the unit's main one. */
  #shown = "";

  /**
   * @param {Palette} palette
   * @param {Sheet} sheet
   * @param {Exchange} exchange
   */
  constructor(palette, sheet, exchange) {
    this.palette = palette;
    this.sheet = sheet;
    this.exchange = exchange;
    this.units = new Map(palette.units.map((unit) => [unit.id, unit]));
  }

  /** @param {Unit} unit */
  formsOf(unit) {
    return unit.forms.map((index) => this.palette.forms[index]);
  }

  /**
   * What the server last said that a unit will do.
   * @param {Unit} unit
   * @returns {Intent | undefined}
   */
  intentOf(unit) {
    return this.exchange.reply.intents?.[unit.id];
  }

  /** @param {Unit} unit */
  changesOf(unit) {
    return this.sheet.changes.filter((change) => change.unit === unit.id);
  }

  /**
   * Returns a unit's orders as they will be once its changes are written, with the main one last.
   * @param {Unit} unit
   * @returns {{ form: Form, set: Settings }[]}
   */
  ordersOf(unit) {
    /** @type {Map<string, { order: string, set: Settings }>} */
    const bySlot = new Map();
    for (const given of this.intentOf(unit)?.orders ?? []) bySlot.set(this.#slotOf(unit, given.order), given);
    for (const change of this.changesOf(unit)) {
      const { slot, order, set } = change;
      if (takesBack(change)) bySlot.delete(slot);
      else bySlot.set(slot, { order, set: { ...bySlot.get(slot)?.set, ...set } });
    }
    const orders = [...bySlot.values()].flatMap(({ order, set }) => {
      const form = this.#formNamed(unit, order);
      return form ? [{ form, set }] : [];
    });
    return orders.sort((a, b) => Number(b.form.besides) - Number(a.form.besides));
  }

  /**
   * @param {Unit} unit
   * @param {string} name
   */
  #formNamed(unit, name) {
    return this.formsOf(unit).find((form) => form.name === name);
  }

  /**
   * A unit has one main order, and one of each that is given besides.
   * @param {Unit} unit
   * @param {string} order
   */
  #slotOf(unit, order) {
    return this.#formNamed(unit, order)?.besides ? `${unit.id} ${order}` : unit.id;
  }

  /** The order of the chosen unit that is being filled in, if any. */
  get order() {
    const orders = this.unit ? this.ordersOf(this.unit) : [];
    return orders.find(({ form }) => form.name === this.#shown) ?? orders.find(({ form }) => !form.besides);
  }

  /** The order that a tap on a place would give or change, if any. */
  get formForTaps() {
    const offered = [this.order?.form, this.unit && this.formsOf(this.unit)[0]];
    return offered.find((form) => takesPlaces(form?.arguments[0]));
  }

  /** Whether the order in hand cannot do without a place, so that a tap on a counter means the place that it is in. */
  get awaitsPlace() {
    const first = this.order?.form.arguments[0];
    return Boolean(this.picking) || (takesPlaces(first) && !first?.optional && !this.order?.set[first?.name ?? ""]);
  }

  /** @param {Unit | undefined} unit */
  select(unit) {
    this.unit = unit;
    this.#show("");
  }

  /** @param {string} order */
  #show(order) {
    this.#shown = order;
    this.picking = undefined;
    this.isDrawing = false;
    this.onChange();
  }

  /**
   * Gives the chosen unit an order or, if it has that already, just shows it.
   * @param {string} order
   */
  give(order) {
    const hasIt = this.unit && this.ordersOf(this.unit).some(({ form }) => form.name === order);
    if (!hasIt) this.#change(order, {});
    this.#show(order);
  }

  /** Takes back the order in hand. */
  takeBack() {
    const { unit, order } = this;
    if (unit && order?.form.besides) {
      const { name } = order.form;
      this.sheet.choose(this.#slotOf(unit, name), { unit: unit.id, order: name, set: {}, remove: true });
    } else {
      this.#change(noOrders, {});
    }
    this.#show("");
  }

  /**
   * Changes some arguments of the order in hand.
   * @param {Settings} set
   */
  set(set) {
    if (this.order) this.#change(this.order.form.name, set);
  }

  /**
   * Has the next tap on the map fill in an argument, or no longer.
   * @param {Argument} argument
   */
  togglePicking(argument) {
    this.picking = this.picking === argument ? undefined : argument;
    this.onChange();
  }

  /**
   * Acts on a place that he has tapped. The first becomes where the unit is to go, and each later one draws the route
   * on from there. Only the places change: its stance and its note stay as they were.
   * @param {string} place
   */
  pointAt(place) {
    const form = this.picking ? this.order?.form : this.formForTaps;
    if (!form || !this.unit) return;
    const argument = this.picking ?? form.arguments[0];
    const set = this.order?.form === form ? this.order.set : {};
    const way = wayOf(form);
    const wasRefused = this.changesOf(this.unit).some((change) => change.problem);
    /** @type {Settings} */
    let changed = { [argument.name]: place };
    if (argument.type === "list of place") {
      changed = { [argument.name]: [...new Set([...itemsOf(set[argument.name]), place])].join(",") };
    } else if (way && !this.picking) {
      const drawsOn = this.isDrawing && !wasRefused && set[argument.name];
      const stops = [...itemsOf(set[way.name]), ...(drawsOn ? [drawsOn] : [])];
      if (stops.includes(place)) stops.length = stops.indexOf(place);
      if (stops.length > 0 || set[way.name]) changed[way.name] = stops.join(",");
    }
    this.isDrawing = !this.picking;
    this.picking = undefined;
    this.#shown = form.name;
    this.#change(form.name, changed);
  }

  /**
   * @param {string} order
   * @param {Settings} set
   */
  #change(order, set) {
    if (!this.unit) return;
    const slot = this.#slotOf(this.unit, order);
    const waiting = this.sheet.changes.find((change) => change.slot === slot && !takesBack(change));
    this.sheet.choose(slot, { unit: this.unit.id, order, set: { ...waiting?.set, ...set } });
  }
}
