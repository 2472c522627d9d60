import { cellAt, type Edge, edgesOf, endsOfEdge, getCell, type Grid, type Point } from "earshot";
import type { Level } from "earshot/levels";
import { type Colour, css, PALETTE } from "../../../games/kit/palette.js";
import { drawPixels } from "../draw-pixels.js";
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
/** A thin wall is drawn at least this thick: in cells, and as a share of the level's longer side. */
const THICKNESS = { cells: 0.2, share: 1 / 200 };
/** The strokes that draw each kind of edge. A window is hollow. Widths and dashes are in thicknesses. */
const STROKES: readonly { kind: Edge["kind"]; colour: Colour; width: number; dashes?: number[] }[] = [
  { kind: "fence", colour: PALETTE.edge, width: 0.7, dashes: [1.25, 1.25] },
  { kind: "window", colour: PALETTE.sound, width: 1.8 },
  { kind: "window", colour: PALETTE.night, width: 0.8 },
  { kind: "wall", colour: PALETTE.edge, width: 1 },
];

/** A pixel for each cell, for the page to enlarge. A level with thin walls is enlarged here. */
export function thumbnailOf({ name, grid, markers }: Level): HTMLCanvasElement {
  const step = Math.ceil(Math.max(grid.width, grid.height) / MOST_PIXELS_A_SIDE);
  const [width, height] = [Math.ceil(grid.width / step), Math.ceil(grid.height / step)];
  const dots = new Map<number, Colour>();
  const dot = ({ x, y }: Point, colour: Colour | undefined): unknown =>
    colour && dots.set(cellAt({ width, height }, { x: x / step, y: y / step }), colour);
  for (const door of grid.doors) for (const cell of door.cells) dot(cell, PALETTE.wood);
  for (const { kind, position } of markers) dot(position, MARKERS.get(kind));
  const cells = drawPixels(
    width,
    height,
    (x, y) => dots.get(y * width + x) ?? GROUND[getCell(grid, { x: x * step, y: y * step }).terrain],
  );
  const canvas = grid.edges ? withThinWalls(cells, grid, step) : cells;
  return Object.assign(canvas, { role: "img", ariaLabel: `A plan of ${name}` });
}

/** An enlarged copy of a picture that has `step` cells to a pixel, with the thin walls drawn over it. */
function withThinWalls(cells: HTMLCanvasElement, grid: Grid, step: number): HTMLCanvasElement {
  const zoom = Math.ceil(MOST_PIXELS_A_SIDE / Math.max(cells.width, cells.height));
  const canvas = Object.assign(create("canvas"), { width: cells.width * zoom, height: cells.height * zoom });
  // The page may shrink it, and without smoothing that would drop lines.
  canvas.style.imageRendering = "auto";
  const context = canvas.getContext("2d")!;
  context.imageSmoothingEnabled = false;
  context.drawImage(cells, 0, 0, canvas.width, canvas.height);
  context.scale(zoom / step, zoom / step);
  const thickness = Math.max(THICKNESS.cells, THICKNESS.share * Math.max(grid.width, grid.height));
  const edges = edgesOf(grid);
  for (const { kind, colour, width, dashes = [] } of STROKES) {
    context.beginPath();
    for (const [start, end] of edges.filter((edge) => edge.kind === kind).map(endsOfEdge)) {
      context.moveTo(start.x, start.y);
      context.lineTo(end.x, end.y);
    }
    context.setLineDash(dashes.map((length) => length * thickness));
    context.lineCap = kind === "wall" ? "square" : "butt";
    context.lineWidth = width * thickness;
    context.strokeStyle = css(colour);
    context.stroke();
  }
  return canvas;
}

export function describe({ grid, wallRule }: Level): string {
  return `${grid.width} × ${grid.height} cells. Walls were chosen by ${wallRule}.`;
}
