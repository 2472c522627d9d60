import { cellAt, centreOf, type Edge, edgesOf, endsOfEdge, getCell, type Grid, type Point } from "earshot";
import { type Level, mainArea, type Problem } from "earshot/levels";
import type { MeshLevel } from "earshot/mesh";
import { type Colour, css, mix, PALETTE } from "../../../games/kit/palette.js";
import { counted } from "../../counted.js";
import { drawPixels } from "../draw-pixels.js";
import { create } from "../page.js";

const GROUND = { floor: PALETTE.floor, wall: PALETTE.edge, low: PALETTE.lamplit };
const MARKERS = new Map<string, Colour>([
  ["player", PALETTE.player],
  ["guard", PALETTE.alarm],
  ["loot", PALETTE.loot],
  ["exit", PALETTE.exit],
]);
const MOST_LISTED = 50;
/** A larger level is sampled. */
const MOST_PIXELS_A_SIDE = 512;
/** On the plan of a 3D level, the lightest shade is at least this many metres above the darkest. */
const LEAST_SPAN = 8;
/** A thin wall is drawn at least this thick: in cells, and as a share of the level's longer side. */
const THICKNESS = { cells: 0.2, share: 1 / 200 };
/** The strokes that draw each kind of edge. A window is hollow. Widths and dashes are in thicknesses. */
const STROKES: readonly { kind: Edge["kind"]; colour: Colour; width: number; dashes?: number[] }[] = [
  { kind: "fence", colour: PALETTE.edge, width: 0.7, dashes: [1.25, 1.25] },
  { kind: "window", colour: PALETTE.sound, width: 1.8 },
  { kind: "window", colour: PALETTE.night, width: 0.8 },
  { kind: "wall", colour: PALETTE.edge, width: 1 },
];

export function thumbnailOf(level: Level): HTMLCanvasElement {
  const canvas = level.grid.space ? drawFloors(level) : drawCells(level);
  return Object.assign(canvas, { role: "img", ariaLabel: `A plan of ${level.name}` });
}

/** A 3D level from above, a pixel to a metre. Higher floor is lighter, and floor outside the main area is brown. */
function drawFloors(level: Level): HTMLCanvasElement {
  const { grid, markers } = level;
  const main = new Set(mainArea(level));
  const floor = [...grid.flags.keys()]
    .map((cell) => ({ centre: centreOf(grid, cell), isMain: main.has(cell) }))
    .sort((a, b) => a.centre.z! - b.centre.z!);
  const [low, high] = [floor[0].centre.z!, floor.at(-1)!.centre.z!];
  const dots = new Map<number, Colour>();
  const dot = (place: Point, colour: Colour | undefined): unknown =>
    colour && dots.set(cellAt({ width: grid.width, height: grid.height }, place), colour);
  for (const { centre, isMain } of floor) if (!isMain) dot(centre, GROUND.low);
  for (const { centre, isMain } of floor)
    if (isMain)
      dot(centre, mix(PALETTE.wall, PALETTE.calm, (centre.z! - low) / Math.max(LEAST_SPAN, high - low)));
  for (const { kind, position } of markers) dot(position, MARKERS.get(kind));
  return drawPixels(grid.width, grid.height, (x, y) => dots.get(y * grid.width + x) ?? PALETTE.night);
}

/** A pixel for each cell, for the page to enlarge. A level with thin walls is enlarged here. */
function drawCells({ grid, markers }: Level): HTMLCanvasElement {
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
  return grid.edges ? withThinWalls(cells, grid, step) : cells;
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

export function describe(level: Level): string {
  const { grid, wallRule } = level;
  if (!grid.space) return `${grid.width} × ${grid.height} cells. Walls were chosen by ${wallRule}.`;
  const { storeys } = level as MeshLevel;
  const area = Math.round(storeys.reduce((sum, { area }) => sum + area, 0));
  return `${grid.width} × ${grid.height} m, with ${area} m² of floor on ${counted(storeys.length, "storey")}.`;
}

export function listProblems(problems: readonly Problem[]): HTMLElement {
  if (problems.length === 0) return create("p", "No problems found.");
  const lines = problems.slice(0, MOST_LISTED).map(({ message }) => message);
  if (problems.length > MOST_LISTED) lines.push(`And ${problems.length - MOST_LISTED} more.`);
  return Object.assign(create("ul", ...lines.map((line) => create("li", line))), { ariaLabel: "Problems" });
}
