// Over a scan, the cells that look like one that has just been painted.

import { button, fill, make, shutButton } from "../dom.js";
import { outlinesOf } from "./brush.js";
import { plainMatrix, transformed } from "./ground.js";
import { counted } from "./plan.js";

/** @import { Point } from "../lens.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Matrix, Spot } from "./ground.js" */
/** @import { Scan } from "./scan.js" */

/** The least and the most by which two cells may differ and be alike, in levels of colour. */
const strictest = 3;
const loosest = 60;

/** Points that cover a cell evenly, and keep off its sides. @type {Point[]} */
const samples = Array.from({ length: 60 }, (_, i) => {
  const [r, goldenAngle] = [24 * Math.sqrt((i + 0.5) / 60), 2.4];
  return [r * Math.cos(i * goldenAngle), r * Math.sin(i * goldenAngle)];
});

/**
 * Describes a cell by its darker, middling and lighter levels of each colour. A road, a number or a name that crosses
 * it changes those little.
 * @param {Scan} scan
 * @param {Matrix} toScan
 * @param {Point} centre
 */
function levelsOf(scan, toScan, [x, y]) {
  const colours = samples.map(([across, down]) => scan.colourAt(transformed(toScan, [x + across, y + down])));
  return [0, 1, 2].flatMap((channel) => {
    const levels = Uint8Array.from(colours, (colour) => colour[channel]).sort();
    return [0.33, 0.5, 0.75].map((part) => levels[Math.floor(part * levels.length)]);
  });
}

/**
 * Picks the difference that parts the alike from the rest: the middle of the widest gap, by ratio, among the small ones.
 * @param {number[]} differences
 */
function bestLimit(differences) {
  const usual = 14;
  const sorted = [strictest, ...differences.filter((one) => one > strictest).sort((a, b) => a - b), Infinity];
  let [limit, widest] = [usual, 1.15];
  for (let i = 1; i < sorted.length - 1 && sorted[i - 1] < loosest / 2; i++) {
    const gap = (sorted[i] + usual) / (sorted[i - 1] + usual);
    if (gap > widest) [limit, widest] = [Math.min(loosest, (sorted[i] + sorted[i - 1]) / 2), gap];
  }
  return limit;
}

/**
 * Marks the cells that look like one, and offers to paint them. It returns what withdraws the offer.
 * @param {Editor} editor
 * @param {Spot} model
 * @param {(spot: Spot) => boolean} isWanted is false of one that needs no painting
 * @param {(spots: Spot[]) => void} paint
 */
export function offerAlike(editor, model, isWanted, paint) {
  const { ground, board } = editor;
  const scan = /** @type {Scan} */ (ground.scan);
  const toScan = plainMatrix(ground.lie.inverse());
  const wanted = levelsOf(scan, toScan, model.at);
  const cells = [...ground.spots.values()].filter((spot) => spot !== model && scan.has(transformed(toScan, spot.at)));
  const differences = cells.map(
    ({ at }) => Math.hypot(...levelsOf(scan, toScan, at).map((level, i) => level - wanted[i])) / 3,
  );

  const value = String(bestLimit(differences));
  const slider = make("input", { type: "range", min: `${strictest}`, max: `${loosest}`, step: "any", value });
  const offered = () => cells.filter((spot, i) => differences[i] <= slider.valueAsNumber && isWanted(spot));
  const withdraw = () => {
    offer.remove();
    fill(board.layers.offer);
  };
  const accept = button("", () => {
    paint(offered());
    withdraw();
  });
  const offer = make(
    "div",
    { id: "alike", className: "details" },
    shutButton(withdraw),
    make("label", {}, "Fewer ", slider, " More"),
    make("p", {}, accept),
  );
  slider.oninput = () => {
    const spots = offered();
    accept.textContent = `Paint ${counted(spots.length, "more cell")} like it`;
    accept.disabled = spots.length === 0;
    fill(board.layers.offer, ...outlinesOf(editor, "offered", spots));
  };
  slider.dispatchEvent(new Event("input"));
  board.frame.append(offer);
  return withdraw;
}
