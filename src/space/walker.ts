// Where one may step, and at what cost. Paths, distance fields and belief all go by this.
import { checkNumber } from "../core/checks.js";
import { flagsAt, LINKED, SHUT, SOLID } from "./cells.js";
import type { Door, Link } from "./fittings.js";
import { type Frontier, improves, offer } from "./frontier.js";
import type { Grid } from "./grid.js";

/** Who is walking. The default opens no doors and takes no link that is for the player only. */
export interface Walker {
  readonly opensDoors?: boolean;
  readonly keys?: readonly string[];
  /** Ids of doors to leave closed, although it could open them. */
  readonly shunnedDoors?: readonly string[];
  readonly isPlayer?: boolean;
  /** This walker's own added cost for entering a cell, 0 or more. Infinity forbids the cell. */
  readonly extraCost?: (x: number, y: number) => number;
}

export const WALKER_FIELDS = ["opensDoors", "keys", "shunnedDoors", "isPlayer", "extraCost"];

/** Stopping to open a door is worth this many cells of walking. */
const DOOR_COST = 1;
export const STEP_X = [1, -1, 0, 0, 1, 1, -1, -1];
export const STEP_Y = [0, 0, 1, -1, 1, -1, 1, -1];
/** The first four steps are straight, and the rest diagonal. */
export const STRAIGHT_STEPS = 4;

export function canOpen(door: Door, { opensDoors, keys, shunnedDoors }: Walker): boolean {
  if (!opensDoors || shunnedDoors?.includes(door.id)) return false;
  return !door.locked || (door.key !== null && keys !== undefined && keys.includes(door.key));
}

export function canTake(link: Link, walker: Walker): boolean {
  return !link.playerOnly || walker.isPlayer === true;
}

export function canEnter(grid: Grid, cell: number, walker: Walker): boolean {
  const flags = grid.flags[cell];
  if (flags & SHUT) return canOpen(grid.doors[grid.doorIndex.get(cell)!], walker);
  return (flags & SOLID) === 0;
}

/** Offers every cell one step from `cell`, at its cost plus `estimate`. Corners are never cut. */
export function offerSteps(
  grid: Grid,
  frontier: Frontier,
  cell: number,
  walker: Walker,
  estimate?: (cell: number) => number,
): void {
  const { width, extraCost } = grid;
  const x = cell % width;
  const y = (cell - x) / width;
  for (let step = 0; step < STEP_X.length; step++) {
    const toX = x + STEP_X[step];
    const toY = y + STEP_Y[step];
    if (flagsAt(grid, toX, toY) & SOLID) continue;
    const isDiagonal = step >= STRAIGHT_STEPS;
    if (isDiagonal && (grid.flags[y * width + toX] | grid.flags[toY * width + x]) & (SOLID | SHUT)) continue;
    const next = toY * width + toX;
    const effort = (isDiagonal ? Math.SQRT2 : 1) * (1 + (extraCost[cell] + extraCost[next]) / 2);
    offerStep(grid, frontier, cell, next, effort, walker, estimate);
  }
  if ((grid.flags[cell] & LINKED) === 0) return;
  for (const { link, cell: next } of grid.exits.get(cell)!) {
    if (canTake(link, walker)) offerStep(grid, frontier, cell, next, link.length, walker, estimate);
  }
}

function offerStep(
  grid: Grid,
  frontier: Frontier,
  cell: number,
  next: number,
  effort: number,
  walker: Walker,
  estimate?: (cell: number) => number,
): void {
  let cost = frontier.cost[cell] + effort;
  if (!improves(frontier, next, cost) || !canEnter(grid, next, walker)) return;
  if (grid.flags[next] & SHUT) cost += DOOR_COST;
  if (walker.extraCost) {
    const [x, y] = [next % grid.width, Math.floor(next / grid.width)];
    const extra = walker.extraCost(x, y);
    if (extra === Infinity) return;
    if (!(extra >= 0)) checkNumber(`extraCost(${x}, ${y})`, extra, 0);
    cost += extra;
  }
  if (improves(frontier, next, cost))
    offer(frontier, next, cell, cost, estimate ? cost + estimate(next) : cost);
}
