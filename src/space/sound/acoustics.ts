// Sound propagation by Dijkstra's algorithm. A sound takes the cheapest route: straight, round corners, or muffled
// through doors and walls. The route is the same in both directions, so it is traced from the listener.
import { checkNumber, checkObject, checkPoint } from "../../core/checks.js";
import { emptyOut } from "../../core/empty-out.js";
import type { Options, Settings } from "../../core/options.js";
import { bearing, distance, type Point } from "../../core/point.js";
import { cellAt, centreOf, flagsAt, LINKED, OPAQUE, SHUT } from "../grid/cells.js";
import { edgeAcross, WINDOW } from "../grid/edges.js";
import type { Grid } from "../grid/grid.js";
import { type Frontier, improves, offer, takeBest, withFrontier } from "../paths/frontier.js";
import { STEP_X, STEP_Y, STRAIGHT_STEPS } from "../paths/walker.js";
import { shadowcast } from "../sight/field-of-view.js";
import { canSee, crossesEdge } from "../sight/line-of-sight.js";
import { leavesStorey } from "../zones/storeys.js";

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

export interface SoundRoute {
  readonly distance: number;
  /** The facing that the sound arrives from. */
  readonly direction: number;
}

/** How a sound that carries `range` cells reaches a listener, or null if it does not. */
export function routeSound(
  grid: Grid,
  source: Point,
  listener: Point,
  range: number,
  acoustics: Acoustics,
): SoundRoute | null {
  checkPoint("source", source);
  checkListening(listener, range, acoustics);
  const straight = distance(source, listener);
  const isInView = straight < range && isUnmuffled(grid, listener, source);
  const direct = isInView ? { distance: straight, direction: bearing(listener, source) } : null;
  const toBeat = isInView ? straight : range;
  const mayTakeLink = grid.links.some(
    ({ from, to, length }) => Math.min(distance(source, from), distance(source, to)) + length < toBeat,
  );
  if (!mayTakeLink && (isInView || straight >= range)) return direct;

  // A source off the map is heard from the edge, and fainter by how far off it is.
  const cell = cellAt(grid, source);
  const offCentre = Math.max(0, distance(source, centreOf(grid, cell)) - Math.SQRT1_2);
  const field = soundField(grid, listener, Math.max(0, toBeat - offCentre), acoustics, cell);
  const last = field.cells.length - 1;
  if (field.cells[last] !== cell || (isInView && field.heardFrom[last] === cell)) return direct;
  const direction = bearing(listener, centreOf(grid, field.heardFrom[last]));
  return { distance: field.distances[last] + offCentre, direction };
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

function checkListening(listener: Point, range: number, acoustics: Acoustics): void {
  checkPoint("listener", listener);
  checkNumber("range", range, 0);
  checkObject("acoustics", acoustics);
  checkNumber("doorMuffle", acoustics.doorMuffle, 0);
  checkNumber("wallMuffle", acoustics.wallMuffle, 0);
}

/** Every cell within `range` of a listener, by ear. With `until`, it stops on reaching that cell. An old `field` is filled again. */
export function soundField(
  grid: Grid,
  listener: Point,
  range: number,
  acoustics: Acoustics,
  until = -1,
  field: SoundField = { cells: [], distances: [], heardFrom: [] },
): SoundField {
  checkListening(listener, range, acoustics);
  return fillSoundField(grid, listener, range, acoustics, until, true, field);
}

/** The same, for those who need only its cells. On a 3D level it casts no rays, and so may leave out a few at the rim. */
export function roughSoundField(
  grid: Grid,
  listener: Point,
  range: number,
  acoustics: Acoustics,
  field: SoundField = { cells: [], distances: [], heardFrom: [] },
): SoundField {
  checkListening(listener, range, acoustics);
  return fillSoundField(grid, listener, range, acoustics, -1, false, field);
}

function fillSoundField(
  grid: Grid,
  listener: Point,
  range: number,
  acoustics: Acoustics,
  until: number,
  castsRays: boolean,
  field: SoundField,
): SoundField {
  return withFrontier(grid, (frontier) => {
    // Here a cell's parent is the cell that it is heard from.
    const spread = grid.space
      ? grid.space.startSound(grid, frontier, listener, acoustics, castsRays)
      : startFlatSound(grid, frontier, listener, range, acoustics, field.cells);
    emptyOut(field.cells);
    emptyOut(field.distances);
    emptyOut(field.heardFrom);
    for (let cell; (cell = takeBest(frontier)) >= 0 && frontier.cost[cell] < range;) {
      field.cells.push(cell);
      field.distances.push(frontier.cost[cell]);
      field.heardFrom.push(frontier.parent[cell]);
      if (cell === until) break;
      // Paid on leaving a wall, not on entering it, so that a bottle that hits one is heard in full.
      const flags = grid.flags[cell];
      const here =
        frontier.cost[cell] +
        (flags & SHUT ? acoustics.doorMuffle : flags & OPAQUE ? acoustics.wallMuffle : 0);
      spread(cell, here);
      if ((flags & LINKED) === 0) continue;
      for (const exit of grid.exits.get(cell)!)
        reachByEar(frontier, exit.cell, here + exit.link.length, frontier.parent[cell]);
    }
    return field;
  });
}

/** A wall between two storeys. A sound that is made in it is heard on both, but none passes through. */
export function isSoundproof({ zoning, flags }: Grid, cell: number): boolean {
  return Boolean(zoning?.storeyBorders?.[cell]) && (flags[cell] & (OPAQUE | SHUT)) === OPAQUE;
}

/** Offers every cell that the listener has a free line to. `spare` is a list to work that out in. */
function startFlatSound(
  grid: Grid,
  frontier: Frontier,
  listener: Point,
  range: number,
  acoustics: Acoustics,
  spare: number[],
): (cell: number, cost: number) => void {
  for (const cell of shadowcast(grid, listener, range, WINDOW, spare)) {
    const away = distance(listener, centreOf(grid, cell));
    offer(frontier, cell, cell, away, away);
  }
  const own = cellAt(grid, listener);
  return (cell, cost) => spreadFlat(grid, frontier, cell, cost, cell === own, acoustics);
}

function spreadFlat(
  grid: Grid,
  frontier: Frontier,
  cell: number,
  here: number,
  isListener: boolean,
  acoustics: Acoustics,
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
    const loss = grid.edges ? edgeMuffle(grid, cell, STEP_X[step], STEP_Y[step], acoustics) : 0;
    if (loss === Infinity) continue;
    reachByEar(
      frontier,
      next,
      here + loss + (isDiagonal ? Math.SQRT2 : 1),
      isListener ? next : frontier.parent[cell],
    );
  }
}

/** A way that is no better, give or take rounding, does not change where a cell is heard from. */
export function reachByEar(frontier: Frontier, cell: number, cost: number, heardFrom: number): void {
  if (improves(frontier, cell, cost + 1e-9)) offer(frontier, cell, heardFrom, cost, cost);
}
