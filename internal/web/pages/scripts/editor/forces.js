// The order of battle as a tree, and the edits that keep it whole.

import { rules } from "./server.js";

/** @import { Attributes, Edit, Plan, Thing } from "./plan.js" */

/**
 * Lists all that are under a unit, however far down.
 * @param {Plan} plan
 * @param {Thing} unit
 */
export function membersOf(plan, unit) {
  const units = rules.parent ? plan.all("unit") : [];
  const found = new Set([unit]);
  for (const above of found) {
    for (const other of units) if (other.set[rules.parent] === above.id) found.add(other);
  }
  return [...found].slice(1);
}

/**
 * Lists some units with each one's members straight after it. Any whose parent is not among them is at the top.
 * @param {Thing[]} units
 */
export function ranked(units) {
  /** @type {Map<Thing, number>} */
  const depths = new Map();
  const ids = new Set(units.map((unit) => unit.id));
  /** @type {(unit: Thing, depth: number) => void} */
  const visit = (unit, depth) => {
    if (depths.has(unit)) return;
    depths.set(unit, depth);
    for (const other of units) if (rules.parent && other.set[rules.parent] === unit.id) visit(other, depth + 1);
  };
  for (const unit of units) if (!ids.has(unit.set[rules.parent])) visit(unit, 0);
  for (const unit of units) visit(unit, 0); // those that are under each other in a circle
  return [...depths].map(([unit, depth]) => ({ unit, depth }));
}

/**
 * Puts the first of some units in a place, with those of the rest that are with it or nowhere.
 * @param {Thing[]} units
 * @param {string | null} at
 * @returns {Edit[]}
 */
export function moving(units, at) {
  const together = units.filter(({ set }) => (set.at === units[0].set.at || !set.at) && set.at !== at);
  return together.map(({ id }) => ({ sort: "unit", id, set: { at } }));
}

/**
 * @param {Plan} plan
 * @param {string} side
 */
export function commandersOf(plan, side) {
  return plan.all("commander").filter(({ set }) => set.side === side);
}

/**
 * Gives what a unit must have to stand at the top of a side, or under another unit.
 * @param {Plan} plan
 * @param {Thing} above a side or a unit
 * @returns {Attributes}
 */
export function standingUnder(plan, above) {
  const isSide = above.sort === "side";
  const side = isSide ? above.id : above.set.side;
  const commander = (isSide ? null : above.set.commander) ?? commandersOf(plan, side)[0]?.id ?? null;
  return { side, commander, ...(rules.parent && { [rules.parent]: isSide ? null : above.id }) };
}

/**
 * Sets some attributes of a unit. Its members follow it to another side, commander or place.
 * @param {Plan} plan
 * @param {Thing} unit
 * @param {Attributes} set
 * @returns {Edit[]}
 */
export function changing(plan, unit, set) {
  const members = membersOf(plan, unit);
  const own = { ...set };
  if (set.side && set.side !== unit.set.side) {
    Object.assign(own, { ...standingUnder(plan, { sort: "side", id: set.side, set: {} }), ...set });
  }
  const kind = rules.kinds.find(({ name }) => name === set.kind);
  if (kind) {
    const typical = rules.kinds.find(({ name }) => name === unit.set.kind)?.typical ?? {};
    for (const [name, value] of Object.entries(unit.set)) {
      const isOnlyTypical = value === typical[name] && kind.typical?.[name] === undefined;
      if (!kind.fields.includes(name) || isOnlyTypical) own[name] = null;
    }
    for (const [name, value] of Object.entries(kind.typical ?? {})) own[name] = unit.set[name] ?? value;
  }
  const shared = Object.entries(own).filter(([name]) => name === "side" || name === "commander");
  return [
    ...("at" in set ? moving([unit, ...members], set.at) : []),
    { sort: "unit", id: unit.id, set: own },
    ...(shared.length > 0 ? members : []).map(({ id }) => ({ sort: "unit", id, set: Object.fromEntries(shared) })),
  ];
}

/**
 * Gives a commander to each unit that needs one now that its side has several, once some edits have been made.
 * @param {Plan} plan
 * @returns {Edit[]}
 */
export function assigning(plan) {
  return plan.all("unit").flatMap(({ id, set }) => {
    const own = commandersOf(plan, set.side);
    const needsOne = own.length > 1 && !own.some((commander) => commander.id === set.commander);
    return needsOne ? [{ sort: "unit", id, set: { commander: own[0].id } }] : [];
  });
}
