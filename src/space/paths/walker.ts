// The movement rules: which neighbours can be entered, and at what cost. Paths, distance fields and beliefs all use
// them.
import { checkChoice, checkFields, checkNumber, checkObject, checkTexts } from "../../core/checks.js";
import { refuse } from "../../core/input-error.js";
import { centreOf, EDGED, flagsAt, LINKED, SHUT, SOLID } from "../grid/cells.js";
import { edgeAcross } from "../grid/edges.js";
import type { Door } from "../grid/fittings.js";
import type { Grid } from "../grid/grid.js";
import { checkRadius } from "./body-radius.js";
import { isDominated } from "./dominated-neighbour.js";
import { type Frontier, improves, offer } from "./frontier.js";
import { estimateFrom, type Heuristic } from "./heuristic.js";
import { openNeighbours } from "./open-neighbours.js";
import { canLeaveBy, isBarred, mayCross, mayStep } from "./passes.js";

/** Who is walking. The default opens no doors, has no passes and takes no link that is for the player only. */
export interface Walker {
  /**
   * The radius of its body, up to 4 cells. The default is 0.3.
   *
   * A body of more than 0.5 goes only where it has clearance. It fits an upright or diagonal gap of exactly its width,
   * and any other gap that is 1% wider. Its path has points half a cell apart, and pays the cost of the cell under its
   * centre. Doors cost it nothing extra. The search is A* over four nodes a cell, which `maxNodes` counts.
   *
   * The grid caches clearance for the last eight radii, in 8 bytes a cell each. So give wide bodies a few shared radii.
   */
  readonly radius?: number;
  /** Whether it plans through closed doors that are not locked. */
  readonly opensDoors?: boolean;
  /** It also plans through the locked doors that these fit. */
  readonly keys?: readonly string[];
  /**
   * A pass is any word, such as "vents". A link, door or zone that `needs` one admits only walkers who have it. By
   * default the player has every pass, and others none.
   *
   * To a walker without the pass, such a cell is like a wall. A walker who starts in one can walk out, through other
   * cells that need the same pass. Passes have no effect on sight, sound or `moveBody`.
   */
  readonly passes?: readonly string[];
  /** Ids of doors to leave closed, although it could open them. */
  readonly shunnedDoors?: readonly string[];
  /** Whether it takes every locked door to be worth trying, with or without the key. */
  readonly triesLocks?: boolean;
  /** Whether it takes `playerOnly` links. */
  readonly isPlayer?: boolean;
  /** This walker's own added cost for entering a cell, 0 or more. Infinity forbids the cell. `cell` tells storeys apart. */
  readonly extraCost?: (x: number, y: number, cell: number) => number;
}

/** A search in `reverse` finds the walks that end at its sources. */
export type Search = Walker & { readonly reverse?: boolean };

const WALKER_FIELDS = [
  "radius",
  "opensDoors",
  "keys",
  "passes",
  "shunnedDoors",
  "triesLocks",
  "isPlayer",
  "extraCost",
];

/** Stopping to open a door is worth this many cells of walking. */
const DOOR_COST = 1;
export const STEP_X = [1, -1, 0, 0, 1, 1, -1, -1];
export const STEP_Y = [0, 0, 1, -1, 1, -1, 1, -1];
/** The first four steps are straight, and the rest diagonal. */
export const STRAIGHT_STEPS = 4;
const STEP_LENGTH = Float64Array.from(STEP_X, (_, step) => (step < STRAIGHT_STEPS ? 1 : Math.SQRT2));

/** Checks options that describe a walker, and may have `others` besides. */
export function checkWalker(options: Walker, others: readonly string[]): void {
  checkObject("The options", options);
  checkFields("option", options, [...WALKER_FIELDS, ...others]);
  const { keys = [], passes = [], shunnedDoors = [], extraCost } = options;
  for (const flag of ["opensDoors", "triesLocks", "isPlayer"] as const)
    if (options[flag] !== undefined) checkChoice(flag, options[flag], [true, false]);
  if (options.radius !== undefined) checkRadius(options.radius);
  checkTexts("keys", keys);
  checkTexts("passes", passes);
  checkTexts("shunnedDoors", shunnedDoors);
  if (extraCost !== undefined && typeof extraCost !== "function") {
    refuse("extraCost", "a function of (x, y)", extraCost);
  }
}

/** Whether it is too wide for a one-cell corridor. */
export function isWide({ radius = 0 }: Walker): boolean {
  return radius > 0.5;
}

/** Returns whether a walker would plan to open a door. */
export function canOpen(door: Door, { opensDoors, keys, shunnedDoors, triesLocks }: Walker): boolean {
  if (!opensDoors || shunnedDoors?.includes(door.id)) return false;
  return (
    !door.locked ||
    triesLocks === true ||
    (door.key !== null && keys !== undefined && keys.includes(door.key))
  );
}

export function canEnter(grid: Grid, cell: number, walker: Walker): boolean {
  return canStandIn(grid, cell, walker) && !isBarred(grid, cell, walker);
}

/** It ignores passes, because a walk may start in a cell that is barred to the walker. */
export function canStandIn(grid: Grid, cell: number, walker: Walker): boolean {
  const flags = grid.flags[cell];
  if (flags & SHUT) return canOpen(grid.doors[grid.doorIndex.get(cell)!], walker);
  return (flags & SOLID) === 0;
}

export function ownCost({ extraCost }: Walker, x: number, y: number, cell: number): number {
  const cost = extraCost ? extraCost(x, y, cell) : 0;
  if (!(typeof cost === "number" && cost >= 0)) checkNumber(`extraCost(${x}, ${y})`, cost, 0);
  return cost;
}

/** What the ground makes a step to a neighbouring cell cost: Infinity into a wall, or across a corner or a thin wall. */
export function stepEffort(grid: Grid, x: number, y: number, toX: number, toY: number): number {
  const { width, flags, extraCost } = grid;
  if (flagsAt(grid, toX, toY) & SOLID || edgeAcross(grid, y * width + x, toX - x, toY - y)) return Infinity;
  const isDiagonal = x !== toX && y !== toY;
  if (isDiagonal && (flags[y * width + toX] | flags[toY * width + x]) & (SOLID | SHUT)) return Infinity;
  return (isDiagonal ? Math.SQRT2 : 1) * (1 + (extraCost[y * width + x] + extraCost[toY * width + toX]) / 2);
}

/** Offers the cells one step or one link from `cell`, each at its cost plus `heuristic`. */
export function offerSteps(
  grid: Grid,
  frontier: Frontier,
  cell: number,
  walker: Search,
  heuristic?: Heuristic,
): void {
  if (grid.space) grid.space.offerSteps(grid, frontier, cell, walker, heuristic);
  else offerFlatSteps(grid, frontier, cell, walker, heuristic);
  if ((grid.flags[cell] & LINKED) === 0) return;
  for (const exit of grid.exits.get(cell)!) {
    const [from, to] = walker.reverse ? [exit.cell, cell] : [cell, exit.cell];
    if (canLeaveBy(exit, walker, walker.reverse) && mayCross(grid, from, to, walker))
      offerWithExtraCost(
        grid,
        frontier,
        cell,
        exit.cell,
        frontier.cost[cell] + exit.link.length,
        walker,
        heuristic,
      );
  }
}

/** The cells that are one step from a cell, whatever the state of any door, and that a walker's passes allow. */
export function neighboursOf(grid: Grid, cell: number, walker: Walker): number[] {
  if (grid.space)
    return [...grid.space.neighboursOf(cell)].filter((next) => mayCross(grid, cell, next, walker));
  const x = cell % grid.width;
  const y = (cell - x) / grid.width;
  const steps: number[] = [];
  for (let step = 0; step < STEP_X.length; step++) {
    const next = cell + STEP_Y[step] * grid.width + STEP_X[step];
    const isOpen = stepEffort(grid, x, y, x + STEP_X[step], y + STEP_Y[step]) < Infinity;
    if (isOpen && mayStep(grid, cell, next, walker)) steps.push(next);
  }
  return steps;
}

/** It is `stepEffort`, unrolled. */
function offerFlatSteps(
  grid: Grid,
  frontier: Frontier,
  cell: number,
  walker: Search,
  heuristic?: Heuristic,
): void {
  const { width, flags, extraCost } = grid;
  const y = (cell / width) | 0;
  const x = cell - y * width;
  const here = frontier.cost[cell];
  const halfOfHere = 1 + extraCost[cell] / 2;

  let steps = openNeighbours(grid, frontier, x, y);
  if (flags[cell] & EDGED) steps &= stepsClearOfEdges(grid, cell);
  if (grid.restrictions !== null) steps = permittedSteps(grid, cell, steps, walker);
  for (; steps !== 0; steps &= steps - 1) {
    const step = 31 - Math.clz32(steps & -steps);
    const toX = x + STEP_X[step];
    const toY = y + STEP_Y[step];
    const next = toY * width + toX;
    const cost = here + STEP_LENGTH[step] * (halfOfHere + extraCost[next] / 2);
    if (!improves(frontier, next, cost)) continue;
    if (heuristic && step >= STRAIGHT_STEPS) {
      if (isDominated(grid, frontier, cell, y * width + toX, next)) continue;
      if (isDominated(grid, frontier, cell, toY * width + x, next)) continue;
    }
    if (flags[next] & SHUT || walker.extraCost)
      offerWithExtraCost(grid, frontier, cell, next, cost, walker, heuristic);
    else offer(frontier, next, cell, cost, heuristic ? cost + estimateFrom(heuristic, toX, toY) : cost);
  }
}

/** A bit for each step from a cell that touches no thin wall. */
function stepsClearOfEdges(grid: Grid, cell: number): number {
  let steps = 0;
  for (let step = 0; step < STEP_X.length; step++)
    if (!edgeAcross(grid, cell, STEP_X[step], STEP_Y[step])) steps |= 1 << step;
  return steps;
}

/** Of some steps from a cell, each a bit, those that the walker's passes allow. */
function permittedSteps(grid: Grid, cell: number, steps: number, walker: Search): number {
  const { byCell } = grid.restrictions!;
  for (let step = 0; step < STEP_X.length; step++) {
    if ((steps & (1 << step)) === 0) continue;
    const beside = cell + STEP_X[step];
    const down = STEP_Y[step] * grid.width;
    const next = beside + down;
    if ((byCell[cell] | byCell[beside] | byCell[cell + down] | byCell[next]) === 0) continue;
    if (!(walker.reverse ? mayStep(grid, next, cell, walker) : mayStep(grid, cell, next, walker)))
      steps ^= 1 << step;
  }
  return steps;
}

/** A step that may be through a door, or cost this walker more than it would another. */
export function offerWithExtraCost(
  grid: Grid,
  frontier: Frontier,
  cell: number,
  next: number,
  cost: number,
  walker: Walker,
  heuristic?: Heuristic,
): void {
  if (!improves(frontier, next, cost) || !canStandIn(grid, next, walker)) return;
  const centre = centreOf(grid, next);
  const [x, y] = [Math.floor(centre.x), Math.floor(centre.y)];
  cost += (grid.flags[next] & SHUT ? DOOR_COST : 0) + ownCost(walker, x, y, next);
  if (cost === Infinity || !improves(frontier, next, cost)) return;
  offer(frontier, next, cell, cost, heuristic ? cost + estimateFrom(heuristic, x, y) : cost);
}
