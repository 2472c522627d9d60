// What can change in how a level looks: its doors, its lamps, and the cells that the game has altered.
import { distance, type Point } from "../../../core/point.js";
import { centreOf } from "../../../space/cells.js";
import type { Grid } from "../../../space/grid.js";

/** How each of them was when it was last looked at. */
export interface Scenery {
  readonly open: boolean[];
  readonly on: boolean[];
  readonly cells: Map<number, number>;
}

/** A part of the level that may look different now. */
export interface Patch {
  readonly position: Point;
  readonly radius: number;
}

/** In cells. All of a cell is within this of its centre. */
const CELL_RADIUS = 1;

export function sceneryOf(grid: Grid): Scenery {
  return {
    open: grid.doors.map(({ open }) => open),
    on: grid.lights.map(({ on }) => on),
    cells: new Map([...grid.originals.keys()].map((cell) => [cell, lookOf(grid, cell)])),
  };
}

/** Brings `scenery` up to date, and says where it was not. */
export function takeChanges(grid: Grid, { open, on, cells }: Scenery): Patch[] {
  const altered: Point[] = [];
  grid.doors.forEach((door, i) => {
    if (open[i] !== door.open) altered.push(...door.cells);
    open[i] = door.open;
  });
  // Restoring a grid takes cells off its list of those altered, so ours is gone through too.
  for (const cell of new Set([...cells.keys(), ...grid.originals.keys()])) {
    if (cells.get(cell) !== lookOf(grid, cell)) altered.push(centreOf(grid, cell));
    cells.set(cell, lookOf(grid, cell));
  }
  const patches: Patch[] = altered.map((position) => ({ position, radius: CELL_RADIUS }));
  grid.lights.forEach((lamp, i) => {
    const isShadowed =
      lamp.on && altered.some((cell) => distance(cell, lamp.position) < lamp.radius + CELL_RADIUS);
    if (isShadowed || on[i] !== lamp.on)
      patches.push({ position: lamp.position, radius: lamp.radius + CELL_RADIUS });
    on[i] = lamp.on;
  });
  return patches;
}

/** One number for both, since shade is from 0 to 1. */
function lookOf({ flags, shade }: Grid, cell: number): number {
  return 2 * flags[cell] + shade[cell];
}
