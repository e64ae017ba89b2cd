// The editor of scenarios. This file joins its parts:
//
//   work, plan, server        the steps that are taken, the page's copy of the scenario, and requests
//   ground, grid, lie, scan   where everything lies
//   board, painter, pens      the map, and how it is drawn; looks and palette have what the ruleset says of that
//   brush, alike, lines,      the tools
//   towns, scenery, fit
//   pane, fields, status      the pane and its forms, and the bar at the top; each tab and each form has a file

import { fill, find } from "../dom.js";
import { keep, keyOf, recall } from "../kept.js";
import { clearMessages, showFailure, showMessagesOf, showNotice } from "../messages.js";
import { ArmiesTab } from "./armies-tab.js";
import { Board } from "./board.js";
import { outlinesOf } from "./brush.js";
import { Ground } from "./ground.js";
import { alignmentBy } from "./lie.js";
import { Looks } from "./looks.js";
import { MapTab } from "./map-tab.js";
import { OptionsTab } from "./options-tab.js";
import { Painter } from "./painter.js";
import { Palette } from "./palette.js";
import { choice, Pane } from "./pane.js";
import { PlayTab } from "./play-tab.js";
import { Scan } from "./scan.js";
import { given } from "./server.js";
import { SidesTab } from "./sides-tab.js";
import { showStatus, watchShortcuts } from "./status.js";
import { spotsOf } from "./towns.js";
import { Work } from "./work.js";

/** @import { Child } from "../dom.js" */
/** @import { Tool } from "./board.js" */
/** @import { Spot } from "./ground.js" */
/** @import { Edit, Thing } from "./plan.js" */

/** @typedef {{ name: string, build: () => Child[], tool: () => Tool }} Tab */
/** @typedef {{ spot: Spot, nth: number, units: Thing[] }} Stack the units of the nth side to be in a place */

/** Under which the browser keeps the name of the tab that was last shown. */
const tabKey = keyOf(given.key, "editor", "tab");

export class Editor {
  work = new Work();
  plan = this.work.plan;
  ground = new Ground(this.work);
  looks = new Looks();
  palette = new Palette();
  /** @type {Painter} */
  painter = new Painter(this);
  board = new Board(find(".board .frame"), this.painter);
  /** @type {MapTab} */
  mapTab = new MapTab(this);
  /** @type {PlayTab} */
  playTab = new PlayTab(this);
  /** @type {Tab[]} */
  tabs = [this.mapTab, new SidesTab(this), new ArmiesTab(this), new OptionsTab(this), this.playTab];
  /** @type {Tab} */
  tab = this.mapTab;
  pane = new Pane(() => this.tab.build());
  /** The place, link or unit whose form is shown. @type {Thing | undefined} */
  chosen;
  /** @type {Stack[] | null} */
  #stacks = null;
  /** The digest of the file that the scan was fetched for. */
  #scanned = "";
  /** Whether there was a grid, and which scan, when the map was last surveyed afresh. */
  #sheet = "";

  async start() {
    const { work } = this;
    work.onChange = (edits) => this.#follow(edits);
    work.onProgress = () => {
      showStatus(work);
      this.playTab.checkSoon();
      this.#fetchScan();
    };
    this.looks.onLearnt = () => this.board.redraw();
    watchShortcuts(work);
    this.#watchLeaving();
    window.addEventListener("focus", () => this.lookForChanges());
    await Promise.all([this.palette.study(this.looks), work.load()]);
    if (this.ground.spots.size === 0) this.mapTab.job = this.plan.find("picture") ? "scan" : "names";
    else if (this.ground.grid && this.plan.all("unit").length === 0) this.mapTab.job = "paint";
    if (this.ground.spots.size > 0) this.tab = this.tabs.find(({ name }) => name === recall(tabKey)) ?? this.tab;
    this.show(this.tab);
    find("#editor").classList.add("ready");
    showMessagesOf(document); // which floats them, so that the map has the whole window
  }

  /** Has whatever is being typed taken before the page is left, and has a form wait until all is saved. */
  #watchLeaving() {
    const { work } = this;
    window.addEventListener("beforeunload", (event) => {
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      if (!work.isKept) event.preventDefault();
    });
    this.pane.element.addEventListener("submit", async (event) => {
      if (event.defaultPrevented || work.waiting.length === 0) return;
      const { id } = event.submitter ?? {};
      event.preventDefault();
      if (await work.settled())
        /** @type {HTMLFormElement} */ (event.target).requestSubmit(document.getElementById(id ?? ""));
    });
  }

  /** Reads the files again if another program has changed them, and says so. */
  async lookForChanges() {
    const changed = await this.work.refresh().catch(() => []);
    if (changed.length > 0 && !this.work.state.broken)
      showNotice(`${changed.join(" and ")} changed on disk, and this page now shows that.`);
  }

  async #fetchScan() {
    const { stamp, broken } = this.work.state;
    const file = String(this.plan.get("picture").file ?? "")
      .replaceAll("\\", "/")
      .replace(/^\.\//, "");
    const digest = stamp[file] ?? "";
    if (digest === this.#scanned || broken) return;
    this.#scanned = digest;
    const scan = digest ? await Scan.fetch().catch(({ message }) => void showFailure(message)) : null;
    if (digest !== this.#scanned) return;
    this.ground.scan = scan ?? null;
    this.#follow();
  }

  /**
   * Brings the page up to date with the plan.
   * @param {Edit[]} [edits] all that has changed
   */
  #follow(edits) {
    const { ground, board, plan } = this;
    const isOnlyPaint = (/** @type {Edit} */ { sort, id = "", set = {}, remove }) =>
      sort === "link"
        ? ground.grid
        : sort === "place" && !remove && ground.spots.has(id) && !("x" in set || "y" in set);
    if (edits?.every(isOnlyPaint)) {
      board.redraw(this.painter.partChangedBy(edits, board.lens.scale));
      if (this.chosen) this.pane.refresh();
      return;
    }
    const sheet = `${Boolean(plan.find("grid"))} ${ground.scan && this.#scanned}`;
    const isAfresh = sheet !== this.#sheet;
    this.#sheet = sheet;
    this.#stacks = null;
    const grid = JSON.stringify(ground.grid?.set);
    ground.survey(isAfresh);
    if (isAfresh) board.showAll();
    else board.resize();
    if (isAfresh || grid !== JSON.stringify(ground.grid?.set)) this.retool();
    find("#title").textContent = plan.get("scenario").name ?? "A scenario";
    if (!plan.has(this.chosen)) this.chosen = undefined;
    this.#ringChosen();
    this.playTab.ringProblems();
    this.pane.refresh();
  }

  /** @param {Tab} tab */
  show(tab) {
    if (tab !== this.tab) {
      this.pane.element.scrollTo({ top: 0 });
      clearMessages();
      keep(tabKey, tab.name);
    }
    const hadFocus = find("#tabs").contains(document.activeElement);
    this.tab = tab;
    fill(
      find("#tabs"),
      ...this.tabs.map((one) => choice(`tab-${one.name.toLowerCase()}`, one === tab, () => this.show(one), one.name)),
    );
    if (hadFocus) find("#tabs [aria-pressed=true]").focus();
    this.retool();
    this.pane.rebuild();
  }

  /**
   * Gives the tab on which things of a sort are changed.
   * @param {string} sort
   */
  tabFor(sort) {
    const name = { side: "Sides", commander: "Sides", unit: "Armies", scenario: "Options", options: "Options" }[sort];
    return this.tabs.find((tab) => tab.name === name) ?? this.mapTab;
  }

  /** Takes up the tool that the tab now calls for. */
  retool() {
    const { board } = this;
    const tool = this.tab.tool();
    const scene = tool.scene ?? this.painter;
    const isAnother = (scene === this.painter) !== (board.scene === this.painter);
    board.scene = scene;
    board.takeUp(tool);
    if (isAnother) board.showAll();
    this.pane.refresh();
  }

  /**
   * Shows the form of a place, a link or a unit, and rings it on the map.
   * @param {Thing | undefined} thing
   */
  choose(thing) {
    this.chosen = thing;
    this.#ringChosen();
    if (thing && thing.sort !== "unit") this.mapTab.job = "point";
    if (thing && this.tab !== this.tabFor(thing.sort)) this.show(this.tabFor(thing.sort));
    else this.retool();
    if (thing?.sort === "unit")
      setTimeout(() => document.getElementById(`tree-${thing.id}`)?.scrollIntoView({ block: "nearest" }));
  }

  #ringChosen() {
    fill(this.board.layers.chosen, ...outlinesOf(this, "chosen", spotsOf(this, this.chosen)));
  }

  /** @param {string} side */
  colourOf(side) {
    const { colours } = this.playTab.findings;
    return Object.hasOwn(colours, side) ? colours[side] : "#777777";
  }

  /**
   * Gives a cell's letter, if that has yet to be given a meaning and nothing has been said of the cell; or else "".
   * @param {Thing} place
   */
  letterOf({ id, set }) {
    const { letters } = this.work.contents;
    return Object.hasOwn(letters, id) && Object.keys(set).length === 0 ? letters[id] : "";
  }

  stacks() {
    if (this.#stacks) return this.#stacks;
    /** @type {Stack[]} */
    const stacks = [];
    for (const unit of this.plan.all("unit")) {
      const spot = this.ground.spots.get(unit.set.at);
      const there = stacks.filter((stack) => stack.spot === spot);
      const own = there.find(({ units }) => units[0].set.side === unit.set.side);
      if (own) own.units.push(unit);
      else if (spot) stacks.push({ spot, nth: there.length, units: [unit] });
    }
    this.#stacks = stacks;
    return stacks;
  }

  /**
   * Gives the edits that keep the scan lying as it did, if a place that aligns it has just been moved or removed.
   * @param {DOMMatrix} lie
   * @returns {Edit[]}
   */
  keepingScan(lie) {
    const { ground, plan } = this;
    const marks = Object.keys(plan.get("picture").align ?? {});
    if (marks.every((id) => ground.spots.has(id)) && (marks.length === 0 || String(lie) === String(ground.lie)))
      return [];
    const places = [...ground.spots.values()].map(({ thing, at }) => ({ id: thing.id, at }));
    return [{ sort: "picture", set: { align: alignmentBy(lie, places) } }];
  }
}

export const editor = new Editor();
editor.start().catch(({ message }) => showFailure(`${message} Load the page again.`));
