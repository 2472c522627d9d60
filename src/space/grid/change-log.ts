// Where the level has lately come to look different, so that what is kept about light and views is mended only there.
import { distance, type Point } from "../../core/point.js";
import { centreOf } from "./cells.js";
import type { Light } from "./fittings.js";
import type { Grid } from "./grid.js";

/** Every cell that has changed is wholly inside it. */
export interface Patch {
  readonly position: Point;
  readonly radius: number;
  /** Whether the light of lamps may have changed there. */
  readonly isRelit: boolean;
}

export interface ChangeLog {
  /** The latest, oldest first. */
  readonly patches: Patch[];
  /** How many there have ever been. A reader keeps this, to ask what has happened since. */
  count: number;
}

const MOST_PATCHES = 256;
/** In cells. All of a cell is within this of its centre. */
const CELL_RADIUS = 1;
const EVERYWHERE: Patch = { position: { x: 0, y: 0 }, radius: Infinity, isRelit: true };

export function createChangeLog(): ChangeLog {
  return { patches: [], count: 0 };
}

export function logCell(grid: Grid, cell: number, log = grid.changes): void {
  logPatch(log, { position: centreOf(grid, cell), radius: CELL_RADIUS, isRelit: false });
}

/** A cell may have begun or ceased to cast a shadow, from each lamp that reaches it. */
export function logShadows(grid: Grid, cell: number): void {
  const position = centreOf(grid, cell);
  for (const lamp of grid.lights)
    if (lamp.on && distance(position, lamp.position) < lamp.radius + CELL_RADIUS) logLamp(grid, lamp);
}

export function logLamp({ changes }: Grid, { position, radius }: Light): void {
  logPatch(changes, { position, radius: radius + CELL_RADIUS, isRelit: true });
}

function logPatch(log: ChangeLog, patch: Patch): void {
  if (log.patches.push(patch) > MOST_PATCHES) log.patches.shift();
  log.count++;
}

/** Those logged since the log had this `count`. If it does not reach back that far, one that covers everything. */
export function patchesSince({ patches, count }: ChangeLog, since: number): Patch[] {
  const first = patches.length - (count - since);
  return first < 0 ? [EVERYWHERE] : patches.slice(first);
}
