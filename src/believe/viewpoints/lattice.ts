import { flagsAt, SHUT, SOLID } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { STEP_X, STEP_Y } from "../../space/paths/walker.js";

/** Viewpoints are tried on a lattice of this many cells. */
const SPACING = 3;

/** Each block of the lattice is stood for by its middle cell, or else by its first open one. */
export function isOnLattice(grid: Grid, x: number, y: number): boolean {
  const middleX = x - (x % SPACING) + 1;
  const middleY = y - (y % SPACING) + 1;
  for (let step = -1; step < STEP_X.length; step++) {
    const standX = middleX + (step < 0 ? 0 : STEP_X[step]);
    const standY = middleY + (step < 0 ? 0 : STEP_Y[step]);
    if (!(flagsAt(grid, standX, standY) & (SOLID | SHUT))) return standX === x && standY === y;
  }
  return false;
}
