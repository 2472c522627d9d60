// Jump-point search (Harabor and Grastien). On even ground, a best path can always go diagonally first, then straight,
// and turn only at the corner of a wall. So only those corners need be queued. Its oracle in the tests is Dijkstra's search.
import { EAST, headingOf, NORTH, SOUTH, WEST } from "../compass.js";
import { type Frontier, improves, offer, takeBest } from "../frontier.js";
import type { Grid } from "../grid.js";
import { offerSteps, type Walker } from "../walker.js";
import { type Estimate, estimateFrom } from "./estimate.js";
import {
  haltsOf,
  HIGH_CORNER,
  HIGH_DIAGONAL,
  JUNCTION,
  LEADS_ON,
  lengthOf,
  LOW_CORNER,
  LOW_DIAGONAL,
  type Run,
  survey,
} from "./halts.js";

interface Search {
  readonly grid: Grid;
  /** The runs that the grid's halts hold. */
  readonly known: Uint16Array;
  readonly frontier: Frontier;
  readonly estimate: Estimate;
  /** The cell that is being jumped from. */
  from: number;
  /** Of reaching the cell that runs are being made from. As an argument, it would be boxed at every call. */
  cost: number;
  /** Cells jumped from and diagonal steps taken. Each is about as much work as A* has in expanding a cell. */
  work: number;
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
  mostWork: number,
): "found" | "unreachable" | "budget" {
  const known = haltsOf(grid).runs;
  const search: Search = { grid, known, frontier, estimate, from: start, cost: 0, work: 0 };
  const goal = estimate.y * grid.width + estimate.x;
  offer(frontier, start, -1, 0, 0);
  for (let cell; (cell = takeBest(frontier)) >= 0;) {
    if (cell === goal) return "found";
    if (++search.work > mostWork) return "budget";
    search.from = cell;
    search.cost = frontier.cost[cell];
    const isJunction = ((known[4 * cell + EAST] || survey(grid, cell, EAST)) & JUNCTION) !== 0;
    if (cell === start || isJunction) offerSteps(grid, frontier, cell, walker, estimate);
    else goOn(search, cell, frontier.parent[cell]);
  }
  return "unreachable";
}

function goOn(search: Search, cell: number, parent: number): void {
  const { width } = search.grid;
  const y = (cell / width) | 0;
  const x = cell - y * width;
  const down = y - ((parent / width) | 0);
  const across = x - (parent - (y - down) * width);
  // It arrived along the axis on which it came further, or diagonally if neither.
  const dx = Math.abs(across) < Math.abs(down) ? 0 : (across >> 31) | 1;
  const dy = Math.abs(down) < Math.abs(across) ? 0 : (down >> 31) | 1;

  if (dx !== 0 && dy !== 0) {
    runStraight(search, cell, x, y, dx, 0);
    runStraight(search, cell, x, y, 0, dy);
    return runDiagonally(search, x, y, dx, dy);
  }
  const ahead = runStraight(search, cell, x, y, dx, dy);
  for (let turn = 0, side = -(dx + dy); turn < 2; turn++, side = -side) {
    if ((ahead & (side < 0 ? LOW_CORNER : HIGH_CORNER)) === 0) continue;
    runStraight(search, cell, x, y, dx === 0 ? side : 0, dy === 0 ? side : 0);
    runDiagonally(search, x, y, dx || side, dy || side);
  }
}

/** From each cell of a diagonal, runs go out both ways. Most end at a wall, and then cost only a look at the halts. */
function runDiagonally(search: Search, x: number, y: number, dx: number, dy: number): void {
  const { grid, known, from, cost: startCost } = search;
  const { x: goalX, y: goalY } = search.estimate;
  const across = dx > 0 ? EAST : WEST;
  const upright = dy > 0 ? SOUTH : NORTH;
  const canStep = dy > 0 ? HIGH_DIAGONAL : LOW_DIAGONAL;
  const stride = dy * grid.width + dx;
  // The straight run from here has just been made, so it is known.
  for (let steps = 1, cell = from, runX = known[4 * from + across]; runX & canStep; steps++) {
    x += dx;
    y += dy;
    cell += stride;
    search.cost += Math.SQRT2;
    runX = known[4 * cell + across] || survey(grid, cell, across);
    if (steps === LONGEST_DIAGONAL || runX & JUNCTION || (x === goalX && y === goalY)) {
      reach(search, x, y, 0);
      break;
    }
    const runY = known[4 * cell + upright] || survey(grid, cell, upright);
    if (runX & LEADS_ON || y === goalY) runStraight(search, cell, x, y, dx, 0);
    if (runY & LEADS_ON || x === goalX) runStraight(search, cell, x, y, 0, dy);
    search.work++;
  }
  search.cost = startCost;
}

/** Runs to the goal or the next halt, whichever comes first. */
function runStraight(search: Search, cell: number, x: number, y: number, dx: number, dy: number): Run {
  const { estimate: goal } = search;
  const heading = headingOf(dx, dy);
  const run = search.known[4 * cell + heading] || survey(search.grid, cell, heading);
  const length = lengthOf(run);
  const isInLine = dx === 0 ? x === goal.x : y === goal.y;
  const toGoal = isInLine ? Math.imul(goal.x - x, dx) + Math.imul(goal.y - y, dy) : 0;
  if (toGoal > 0 && toGoal < length) reach(search, goal.x, goal.y, toGoal);
  else if (run & LEADS_ON) reach(search, x + Math.imul(dx, length), y + Math.imul(dy, length), length);
  return run;
}

function reach(search: Search, x: number, y: number, length: number): void {
  const { grid, frontier, estimate, from } = search;
  const cell = y * grid.width + x;
  const cost = search.cost + length;
  if (improves(frontier, cell, cost)) offer(frontier, cell, from, cost, cost + estimateFrom(estimate, x, y));
}
