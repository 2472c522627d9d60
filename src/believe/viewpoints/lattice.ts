// The places from which a searcher may choose to look.
import { flagsAt, SHUT, SOLID } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { STEP_X, STEP_Y } from "../../space/paths/walker.js";
import { crossesEdge } from "../../space/sight/line-of-sight.js";

/** Viewpoints are tried on a lattice of this many cells. */
const SPACING = 3;

/** The indexes of those of `cells` that are on the lattice. */
export function latticeNodes(grid: Grid, cells: readonly number[]): number[] {
  const nodes: number[] = [];
  for (let node = 0; node < cells.length; node++) if (isOnLattice(grid, cells[node])) nodes.push(node);
  return nodes;
}

/**
 * Each block of the lattice is represented by its middle cell, or else by its first open one. A cell that a thin wall
 * cuts off from that one represents itself.
 */
function isOnLattice(grid: Grid, cell: number): boolean {
  if (grid.space) return grid.space.isViewpoint(cell);
  const y = (cell / grid.width) | 0;
  const x = cell - y * grid.width;
  const middleX = x - (x % SPACING) + 1;
  const middleY = y - (y % SPACING) + 1;
  for (let step = -1; step < STEP_X.length; step++) {
    const standX = middleX + (step < 0 ? 0 : STEP_X[step]);
    const standY = middleY + (step < 0 ? 0 : STEP_Y[step]);
    if (!(flagsAt(grid, standX, standY) & (SOLID | SHUT)))
      return (
        (standX === x && standY === y) ||
        crossesEdge(grid, { x: x + 0.5, y: y + 0.5 }, { x: standX + 0.5, y: standY + 0.5 })
      );
  }
  return false;
}
