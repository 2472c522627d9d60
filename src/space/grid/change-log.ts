// Where the level has lately been edited, so that what is kept about views is mended only there.
import type { Point } from "../../core/point.js";
import { centreOf } from "./cells.js";
import type { Grid } from "./grid.js";

/** Every cell that has changed is wholly inside it. */
export interface Patch {
  readonly position: Point;
  readonly radius: number;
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
const EVERYWHERE: Patch = { position: { x: 0, y: 0 }, radius: Infinity };

export function createChangeLog(): ChangeLog {
  return { patches: [], count: 0 };
}

export function logCell(grid: Grid, cell: number): void {
  const { edits } = grid;
  if (edits.patches.push({ position: centreOf(grid, cell), radius: CELL_RADIUS }) > MOST_PATCHES)
    edits.patches.shift();
  edits.count++;
}

/** Those logged since the log had this `count`. If it does not reach back that far, one that covers everything. */
export function patchesSince({ patches, count }: ChangeLog, since: number): Patch[] {
  const first = patches.length - (count - since);
  return first < 0 ? [EVERYWHERE] : patches.slice(first);
}
