// Sound propagation by Dijkstra's algorithm, or A* for one source. A sound takes the cheapest route: straight, round corners, or muffled
// through doors and walls. The route is the same in both directions, so it is traced from the listener.
import { checkNumber, checkObject, checkPoint } from "../../core/checks.js";
import { hypot } from "../../core/maths.js";
import type { Options, Settings } from "../../core/options.js";
import { bearing, distance, type Point } from "../../core/point.js";
import { cellAt, centreOf, flagsAt, LINKED, OPAQUE, SHUT } from "../grid/cells.js";
import { edgeAcross, WINDOW } from "../grid/edges.js";
import type { Grid } from "../grid/grid.js";
import { type Frontier, improves, isClosed, offer, takeBest, withFrontier } from "../paths/frontier.js";
import { STEP_X, STEP_Y, STRAIGHT_STEPS } from "../paths/walker.js";
import { shadowcast } from "../sight/field-of-view.js";
import { canSee, crossesEdge } from "../sight/line-of-sight.js";
import { leavesStorey } from "../zones/storeys.js";

/** How much doors and walls muffle sound. */
export const ACOUSTICS_OPTIONS = {
  doorMuffle: {
    default: 2,
    min: 0,
    max: 1000,
    unit: "cells",
    about: "The range that a sound loses in a closed door or a thin window.",
  },
  wallMuffle: {
    default: 6,
    min: 0,
    max: 1000,
    unit: "cells",
    about:
      "The range that a sound loses in each cell of wall, in a thin wall, or in a wall or floor of a 3D level.",
  },
} satisfies Options;

/** A value for each of `ACOUSTICS_OPTIONS`. */
export type Acoustics = Settings<typeof ACOUSTICS_OPTIONS>;

/** How a sound made in each cell would reach one listener, nearest first. */
export interface SoundField {
  readonly cells: number[];
  /** The range that the sound would need, in cells. */
  readonly distances: number[];
  /** The cell that it would seem to come from: itself if in view, or else a doorway, corner or wall. */
  readonly heardFrom: number[];
}

/** A cell that a sound passes to directly, and the range that it loses on the way. */
export interface SoundStep {
  readonly cell: number;
  readonly cost: number;
}

/** How a sound reaches a listener. Its `distance` includes the range that doors and walls take. */
export interface SoundRoute {
  readonly distance: number;
  /** The facing that the sound arrives from. */
  readonly direction: number;
}

export interface SoundSource {
  readonly position: Point;
  /** How far it carries, in cells. */
  readonly range: number;
}

/**
 * Returns how a sound that carries `range` cells reaches a listener, or null if it does not.
 *
 * Sound takes the way that costs it least: straight, round corners, along links, or through doors and walls. A sound
 * from the next room arrives from the doorway, and one from upstairs from the listener's end of the link. Out of view,
 * distance and direction are measured between cell centres.
 *
 * A sound that is made in a wall or a closed door is not muffled by that cell. One that is made off the map is heard
 * from the edge.
 */
export function routeSound(
  grid: Grid,
  source: Point,
  listener: Point,
  range: number,
  acoustics: Acoustics,
): SoundRoute | null {
  checkPoint("source", source);
  checkListening(listener, range, acoustics);
  return routeSounds(grid, [{ position: source, range }], listener, acoustics)[0];
}

/** The same for several sounds, with one search for them all. None changes how another is heard. */
export function routeSounds(
  grid: Grid,
  sources: readonly SoundSource[],
  listener: Point,
  acoustics: Acoustics,
): (SoundRoute | null)[] {
  const indirect: { index: number; cell: number; offCentre: number; limit: number }[] = [];
  const routes = sources.map(({ position, range }, index) => {
    const straight = distance(position, listener);
    const isInView = straight < range && isUnmuffled(grid, listener, position);
    const toBeat = isInView ? straight : range;
    const mayTakeLink = grid.links.some(
      ({ from, to, length }) => Math.min(distance(position, from), distance(position, to)) + length < toBeat,
    );
    if (mayTakeLink || (!isInView && straight < range)) {
      // A source off the map is heard from the edge, and fainter by how far off it is.
      const cell = cellAt(grid, position);
      const offCentre = Math.max(0, distance(position, centreOf(grid, cell)) - Math.SQRT1_2);
      indirect.push({ index, cell, offCentre, limit: toBeat - offCentre });
    }
    return isInView ? { distance: straight, direction: bearing(listener, position) } : null;
  });
  if (indirect.length === 0) return routes;

  const furthest = indirect.reduce((most, { limit }) => Math.max(most, limit), 0);
  withFrontier(grid, (frontier) => {
    const aim = indirect.length === 1 && grid.links.length === 0 ? centreOf(grid, indirect[0].cell) : null;
    const hearNext = startHearing(grid, frontier, listener, furthest, acoustics, true, aim);
    for (const { index, cell, offCentre, limit } of indirect) {
      while (!isClosed(frontier, cell) && hearNext() >= 0);
      const [cost, heardFrom] = [frontier.cost[cell], frontier.parent[cell]];
      if (!isClosed(frontier, cell) || cost >= limit || (routes[index] && heardFrom === cell)) continue;
      routes[index] = { distance: cost + offCentre, direction: bearing(listener, centreOf(grid, heardFrom)) };
    }
  });
  return routes;
}

/** Whether a sound goes straight from one point to the other. A window lets sight through, but muffles sound. */
export function isUnmuffled(grid: Grid, from: Point, to: Point): boolean {
  if (grid.space) return grid.space.isUnmuffled(grid, from, to);
  return canSee(grid, from, to) && !crossesEdge(grid, from, to, WINDOW);
}

/** The range that a sound loses to thin walls in one step from a cell. It passes none diagonally, or between storeys. */
export function edgeMuffle(grid: Grid, cell: number, dx: number, dy: number, acoustics: Acoustics): number {
  const kind = edgeAcross(grid, cell, dx, dy);
  if (kind < WINDOW) return 0;
  if (dx !== 0 && dy !== 0) return Infinity;
  const borders = grid.zoning?.storeyBorders;
  if (borders && leavesStorey(borders, grid.width, cell, dx, dy)) return Infinity;
  return kind === WINDOW ? acoustics.doorMuffle : acoustics.wallMuffle;
}

export function checkListening(listener: Point, range: number, acoustics: Acoustics): void {
  checkPoint("listener", listener);
  checkNumber("range", range, 0);
  checkObject("acoustics", acoustics);
  checkNumber("doorMuffle", acoustics.doorMuffle, 0);
  checkNumber("wallMuffle", acoustics.wallMuffle, 0);
}

/** Every cell within `range` of a listener, by ear. With `until`, it stops on reaching that cell. */
export function soundField(
  grid: Grid,
  listener: Point,
  range: number,
  acoustics: Acoustics,
  until = -1,
): SoundField {
  checkListening(listener, range, acoustics);
  return fillSoundField(grid, listener, range, acoustics, until, true);
}

/** The same, for those who need only its cells. On a 3D level it casts no rays, and so may leave out a few at the rim. */
export function roughSoundField(
  grid: Grid,
  listener: Point,
  range: number,
  acoustics: Acoustics,
): SoundField {
  checkListening(listener, range, acoustics);
  return fillSoundField(grid, listener, range, acoustics, -1, false);
}

function fillSoundField(
  grid: Grid,
  listener: Point,
  range: number,
  acoustics: Acoustics,
  until: number,
  castsRays: boolean,
): SoundField {
  return withFrontier(grid, (frontier) => {
    const hearNext = startHearing(grid, frontier, listener, range, acoustics, castsRays, null);
    const field: SoundField = { cells: [], distances: [], heardFrom: [] };
    for (let cell, count = 0; (cell = hearNext()) >= 0; count++) {
      field.cells[count] = cell;
      field.distances[count] = frontier.cost[cell];
      field.heardFrom[count] = frontier.parent[cell];
      if (cell === until) break;
    }
    return field;
  });
}

/**
 * Each call of the result closes the next nearest cell by ear and returns it, or -1 once none is left within `range`.
 * In the frontier, a cell's parent is the cell that it is heard from. On a flat grid, an `aim` makes it an A* search
 * for that place, which leaves out the cells that cannot be on the way.
 */
function startHearing(
  grid: Grid,
  frontier: Frontier,
  listener: Point,
  range: number,
  acoustics: Acoustics,
  castsRays: boolean,
  aim: Point | null,
): () => number {
  const spread = grid.space
    ? grid.space.startSound(grid, frontier, listener, acoustics, castsRays)
    : startFlatSound(grid, frontier, listener, range, acoustics, aim);
  return () => {
    const cell = takeBest(frontier);
    if (cell < 0 || frontier.cost[cell] >= range) return -1;
    // Paid on leaving a wall, not on entering it, so that a bottle that hits one is heard in full.
    const flags = grid.flags[cell];
    const here =
      frontier.cost[cell] + (flags & SHUT ? acoustics.doorMuffle : flags & OPAQUE ? acoustics.wallMuffle : 0);
    spread(cell, here);
    if (flags & LINKED)
      for (const exit of grid.exits.get(cell)!)
        reachByEar(frontier, exit.cell, here + exit.link.length, frontier.parent[cell]);
    return cell;
  };
}

/** A wall between two storeys. A sound that is made in it is heard on both, but none passes through. */
export function isSoundproof({ zoning, flags }: Grid, cell: number): boolean {
  return Boolean(zoning?.storeyBorders?.[cell]) && (flags[cell] & (OPAQUE | SHUT)) === OPAQUE;
}

/** Just under 1, so that every way to a cell is known before that cell is closed, and ties are settled as without an aim. */
const ESTIMATE_WEIGHT = 0.99;

/** Offers every cell that the listener has a free line to. */
function startFlatSound(
  grid: Grid,
  frontier: Frontier,
  listener: Point,
  range: number,
  acoustics: Acoustics,
  aim: Point | null,
): (cell: number, cost: number) => void {
  for (const cell of shadowcast(grid, listener, range, WINDOW, [])) {
    const centre = centreOf(grid, cell);
    const away = distance(listener, centre);
    const priority = away + estimateTo(aim, centre.x, centre.y);
    if (priority < range) offer(frontier, cell, cell, away, priority);
  }
  const own = cellAt(grid, listener);
  return (cell, cost) => {
    if (cost + estimateTo(aim, (cell % grid.width) + 0.5, Math.floor(cell / grid.width) + 0.5) < range)
      spreadFlat(grid, frontier, cell, cost, cell === own, acoustics, aim);
  };
}

function estimateTo(aim: Point | null, x: number, y: number): number {
  return aim ? ESTIMATE_WEIGHT * hypot(aim.x - x, aim.y - y) : 0;
}

function spreadFlat(
  grid: Grid,
  frontier: Frontier,
  cell: number,
  here: number,
  isListener: boolean,
  acoustics: Acoustics,
  aim: Point | null,
): void {
  const { width, height } = grid;
  const x = cell % width;
  const y = (cell - x) / width;
  if (!isListener && isSoundproof(grid, cell)) return;
  for (let step = 0; step < STEP_X.length; step++) {
    const toX = x + STEP_X[step];
    const toY = y + STEP_Y[step];
    if (toX < 0 || toY < 0 || toX >= width || toY >= height) continue;
    const isDiagonal = step >= STRAIGHT_STEPS;
    if (isDiagonal && (flagsAt(grid, toX, y) | flagsAt(grid, x, toY)) & OPAQUE) continue;
    const next = toY * width + toX;
    if (isClosed(frontier, next)) continue;
    const loss = grid.edges ? edgeMuffle(grid, cell, STEP_X[step], STEP_Y[step], acoustics) : 0;
    if (loss === Infinity) continue;
    reachByEar(
      frontier,
      next,
      here + loss + (isDiagonal ? Math.SQRT2 : 1),
      isListener ? next : frontier.parent[cell],
      estimateTo(aim, toX + 0.5, toY + 0.5),
    );
  }
}

/** Costs that differ by less than this differ only by rounding. */
const SAME_COST = 1e-9;

/**
 * Of two ways that cost the same, a free line wins, and otherwise the one heard from the lower cell. So the result does
 * not depend on the order in which equal cells leave the frontier, which changes with the range of the search.
 */
export function reachByEar(
  frontier: Frontier,
  cell: number,
  cost: number,
  heardFrom: number,
  estimate = 0,
): void {
  if (improves(frontier, cell, cost + SAME_COST))
    return offer(frontier, cell, heardFrom, cost, cost + estimate);
  if (!improves(frontier, cell, cost - SAME_COST) || frontier.parent[cell] === cell) return;
  frontier.cost[cell] = Math.min(cost, frontier.cost[cell]);
  frontier.parent[cell] = Math.min(heardFrom, frontier.parent[cell]);
}
