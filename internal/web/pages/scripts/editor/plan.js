// The page's copy of what the scenario's files say. The package design describes its sorts and its edits.

/** @typedef {Record<string, any>} Attributes */
/**
 * It stays the same object while it is in the plan, even if its id changes. Its set is replaced, and never changed.
 * @typedef {{ sort: string, id: string, set: Attributes }} Thing
 */
/** @typedef {{ sort: string, id?: string, set?: Attributes, remove?: boolean, rename?: Record<string, string> }} Edit */

export class Plan {
  /** @type {Map<string, Map<string, Thing>>} */
  #bySort = new Map();

  /** @param {string} sort */
  #of(sort) {
    const things = this.#bySort.get(sort) ?? new Map();
    this.#bySort.set(sort, things);
    return /** @type {Map<string, Thing>} */ (things);
  }

  /**
   * @param {string} sort
   * @param {string} [id]
   */
  find(sort, id = "") {
    return this.#of(sort).get(id);
  }

  /** @param {string} sort */
  all(sort) {
    return [...this.#of(sort).values()];
  }

  /** @param {Thing | undefined} thing */
  has(thing) {
    return thing !== undefined && this.find(thing.sort, thing.id) === thing;
  }

  /**
   * Gives the attributes of a thing, which are none if it is not there.
   * @param {string} sort
   * @param {string} [id]
   * @returns {Attributes}
   */
  get(sort, id) {
    return this.find(sort, id)?.set ?? {};
  }

  /**
   * @param {string} sort
   * @param {string} id
   * @returns {string}
   */
  nameOf(sort, id) {
    if (sort !== "link") return String(this.get(sort, id).name ?? id);
    const [a, b] = endsOf(id);
    return `${this.nameOf("place", a)} to ${this.nameOf("place", b)}`;
  }

  /**
   * Makes an edit, and returns those that take it back. Renaming, and all that follows from a removal, is left to the
   * server.
   * @param {Edit} edit
   * @returns {Edit[]}
   */
  apply({ sort, id = "", set = {}, remove, rename }) {
    const old = this.find(sort, id);
    if (rename) return [];
    const taken = old && Object.fromEntries(Object.keys(set).map((name) => [name, null]));
    const inverse = old ? { sort, id, set: { ...taken, ...old.set } } : { sort, id, remove: true };
    const thing = old ?? { sort, id, set: {} };
    thing.set = Object.fromEntries(Object.entries({ ...thing.set, ...set }).filter(([, value]) => value != null));
    const isBareLink = sort === "link" && this.find("grid") && Object.keys(thing.set).length === 0;
    if (remove || isBareLink) this.#of(sort).delete(id);
    else this.#of(sort).set(id, thing);
    return [inverse];
  }

  /**
   * Takes some things in place of all that it has.
   * @param {Thing[]} things
   * @param {Map<string, string>} renamed the new ids of units, by their old
   */
  adopt(things, renamed) {
    const old = this.#bySort;
    const units = this.all("unit");
    old.set("unit", new Map(units.map((unit) => [renamed.get(unit.id) ?? unit.id, unit])));
    this.#bySort = new Map();
    for (const thing of things) {
      this.#of(thing.sort).set(thing.id, Object.assign(old.get(thing.sort)?.get(thing.id) ?? {}, thing));
    }
  }

  /**
   * Makes an id of a name, which no thing of some sorts has.
   * @param {string} name
   * @param {...string} sorts the first is that of the thing
   */
  freeID(name, ...sorts) {
    const letters = name
      .normalize("NFD")
      .replace(/\p{M}|['’]/gu, "")
      .toLowerCase()
      .replaceAll("ß", "ss");
    const stem = (letters.match(/[a-z0-9]+/g) ?? [sorts[0]]).join("_").slice(0, 36);
    const taken = new Set(sorts.flatMap((sort) => this.all(sort).map((thing) => thing.id.toLowerCase())));
    const reserved = /^(referee|none|con|prn|aux|nul|com\d|lpt\d)$/;
    let id = stem;
    for (let n = 2; taken.has(id) || reserved.test(id); n++) id = `${stem}_${n}`;
    return id;
  }
}

/**
 * @param {string} a
 * @param {string} b
 */
export function linkID(a, b) {
  return a < b ? `${a}\t${b}` : `${b}\t${a}`;
}

/** @param {string} id a link's */
export function endsOf(id) {
  return id.split("\t");
}

/**
 * Reads a list, or any other value as a list of one. Nothing gives none.
 * @param {any} value
 * @returns {any[]}
 */
export function several(value) {
  return [value ?? []].flat();
}

/**
 * Writes an id as words: "Light horse" for light_horse.
 * @param {unknown} id
 */
export function spaced(id) {
  return String(id)
    .replaceAll("_", " ")
    .replace(/^./, (first) => first.toUpperCase());
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
