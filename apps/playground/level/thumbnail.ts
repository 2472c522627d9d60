import { cellAt, getCell, type Point } from "earshot";
import type { Level } from "earshot/levels";
import { type Colour, PALETTE } from "../../../games/kit/palette.js";
import { create } from "../page.js";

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
  const image = new ImageData(width, height);
  image.data.fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      image.data.set(GROUND[getCell(grid, { x: x * step, y: y * step }).terrain], 4 * (y * width + x));
  }
  const dot = ({ x, y }: Point, colour: Colour | [] = []): void =>
    image.data.set(colour, 4 * cellAt(image, { x: x / step, y: y / step }));
  for (const { cells } of grid.doors) for (const cell of cells) dot(cell, PALETTE.wood);
  for (const { kind, position } of markers) dot(position, MARKERS.get(kind));
  const canvas = Object.assign(create("canvas"), {
    width,
    height,
    role: "img",
    ariaLabel: `A plan of ${name}`,
  });
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  return canvas;
}

export function describe({ grid, wallRule }: Level): string {
  return `${grid.width} × ${grid.height} cells. Walls were chosen by ${wallRule}.`;
}
