// Jump-point search (Harabor and Grastien). On even ground, a best path can always go diagonally first, then straight,
// and turn only at the corner of a wall. So only those corners need be queued. Its oracle in the tests is Dijkstra's search.
import { EAST, NORTH, SOUTH, WEST } from "../compass.js";
import { type Frontier, improves, offer, takeBest } from "../frontier.js";
import type { Grid } from "../grid.js";
import { offerSteps, type Walker } from "../walker.js";
import { type Estimate, estimateFrom } from "./estimate.js";
import { type Halts, haltsOf, isClear, isCorner, runToHalt } from "./halts.js";

interface Search {
  readonly grid: Grid;
  readonly halts: Halts;
  readonly frontier: Frontier;
  readonly estimate: Estimate;
  /** The cell that is being jumped from. */
  from: number;
  /** How many runs have been made. Each is about as much work as expanding a cell. */
  runs: number;
}

/** A diagonal is queued again after so many steps, or a short trip on an open map would sweep the whole of it. */
const LONGEST_DIAGONAL = 24;

/** Leaves the way in the frontier's parents, each a diagonal and then a straight line from the one before. */
export function jumpTo(
  grid: Grid,
  frontier: Frontier,
  start: number,
  estimate: Estimate,
  walker: Walker,
  mostRuns: number,
): "found" | "unreachable" | "budget" {
  const { width } = grid;
  const halts = haltsOf(grid);
  const search: Search = { grid, halts, frontier, estimate, from: start, runs: 0 };
  const goal = estimate.y * width + estimate.x;
  offer(frontier, start, -1, 0, 0);
  for (let cell; (cell = takeBest(frontier)) >= 0;) {
    if (cell === goal) return "found";
    if (++search.runs > mostRuns) return "budget";
    search.from = cell;
    if (cell === start || halts.junctions[cell] === 1) offerSteps(grid, frontier, cell, walker, estimate);
    else goOn(search, cell, frontier.parent[cell]);
  }
  return "unreachable";
}

function goOn(search: Search, cell: number, parent: number): void {
  const { grid, frontier } = search;
  const y = (cell / grid.width) | 0;
  const x = cell - y * grid.width;
  const down = y - ((parent / grid.width) | 0);
  const across = x - (parent - (y - down) * grid.width);
  // It arrived along the axis on which it came further, or diagonally if neither.
  const dx = Math.abs(across) >= Math.abs(down) ? Math.sign(across) : 0;
  const dy = Math.abs(down) >= Math.abs(across) ? Math.sign(down) : 0;
  const cost = frontier.cost[cell];

  if (dx !== 0) runAcross(search, x, y, dx, cost);
  if (dy !== 0) runUpright(search, x, y, dy, cost);
  if (dx !== 0 && dy !== 0) return runDiagonally(search, x, y, dx, dy, cost);
  for (let side = -1; side <= 1; side += 2) {
    if (!isCorner(grid, x, y, dx, dy, side)) continue;
    if (dx === 0) runAcross(search, x, y, dy * side, cost);
    else runUpright(search, x, y, dx * side, cost);
    runDiagonally(search, x, y, dx + dy * side, dy + dx * side, cost);
  }
}

function runDiagonally(search: Search, x: number, y: number, dx: number, dy: number, cost: number): void {
  const { grid, halts, estimate } = search;
  for (let steps = 1; isClear(grid, x + dx, y + dy); steps++) {
    if (!isClear(grid, x + dx, y) || !isClear(grid, x, y + dy)) return;
    x += dx;
    y += dy;
    cost += Math.SQRT2;
    if (
      steps === LONGEST_DIAGONAL ||
      halts.junctions[y * grid.width + x] === 1 ||
      (x === estimate.x && y === estimate.y)
    )
      return reach(search, x, y, cost);
    runAcross(search, x, y, dx, cost);
    runUpright(search, x, y, dy, cost);
    search.runs++;
  }
}

function runAcross(search: Search, x: number, y: number, dx: number, cost: number): void {
  const { grid, halts, estimate } = search;
  const run = runToHalt(grid, halts, halts.tracks[dx > 0 ? EAST : WEST], y, dx > 0 ? x : grid.width - 1 - x);
  const toGoal = y === estimate.y ? (estimate.x - x) * dx : 0;
  if (toGoal > 0 && toGoal < run) reach(search, estimate.x, y, cost + toGoal);
  else if (isClear(grid, x + dx * run, y)) reach(search, x + dx * run, y, cost + run);
}

function runUpright(search: Search, x: number, y: number, dy: number, cost: number): void {
  const { grid, halts, estimate } = search;
  const run = runToHalt(
    grid,
    halts,
    halts.tracks[dy > 0 ? SOUTH : NORTH],
    x,
    dy > 0 ? y : grid.height - 1 - y,
  );
  const toGoal = x === estimate.x ? (estimate.y - y) * dy : 0;
  if (toGoal > 0 && toGoal < run) reach(search, x, estimate.y, cost + toGoal);
  else if (isClear(grid, x, y + dy * run)) reach(search, x, y + dy * run, cost + run);
}

function reach({ grid, frontier, estimate, from }: Search, x: number, y: number, cost: number): void {
  const cell = y * grid.width + x;
  if (improves(frontier, cell, cost)) offer(frontier, cell, from, cost, cost + estimateFrom(estimate, x, y));
}
