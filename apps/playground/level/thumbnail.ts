import { cellAt, getCell, type Point } from "earshot";
import type { Level } from "earshot/levels";
import { type Colour, PALETTE } from "../../../games/kit/palette.js";
import { drawPixels } from "../draw-pixels.js";

const GROUND = { floor: PALETTE.floor, wall: PALETTE.edge, low: PALETTE.lamplit };
const MARKERS = new Map<string, Colour>([
  ["player", PALETTE.player],
  ["guard", PALETTE.alarm],
  ["loot", PALETTE.loot],
  ["exit", PALETTE.exit],
]);
/** A larger level is sampled. */
const MOST_PIXELS_A_SIDE = 512;

/** A pixel for each cell, for the page to enlarge. */
export function thumbnailOf({ name, grid, markers }: Level): HTMLCanvasElement {
  const step = Math.ceil(Math.max(grid.width, grid.height) / MOST_PIXELS_A_SIDE);
  const [width, height] = [Math.ceil(grid.width / step), Math.ceil(grid.height / step)];
  const dots = new Map<number, Colour>();
  const dot = ({ x, y }: Point, colour: Colour | undefined): unknown =>
    colour && dots.set(cellAt({ width, height }, { x: x / step, y: y / step }), colour);
  for (const { cells } of grid.doors) for (const cell of cells) dot(cell, PALETTE.wood);
  for (const { kind, position } of markers) dot(position, MARKERS.get(kind));
  const canvas = drawPixels(
    width,
    height,
    (x, y) => dots.get(y * width + x) ?? GROUND[getCell(grid, { x: x * step, y: y * step }).terrain],
  );
  return Object.assign(canvas, { role: "img", ariaLabel: `A plan of ${name}` });
}

export function describe({ grid, wallRule }: Level): string {
  return `${grid.width} × ${grid.height} cells. Walls were chosen by ${wallRule}.`;
}
