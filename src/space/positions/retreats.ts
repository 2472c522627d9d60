// Dead-end detection: how far from a pursuer one could get by running on from each cell.
import { LINKED } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { canLeaveBy, mayCross } from "../paths/passes.js";
import { canStandIn, neighboursOf, type Walker } from "../paths/walker.js";

/** Walks that differ by less than this, in cells, differ only by rounding. */
export const SAME_WALK = 1e-6;

/**
 * `walks` are a pursuer's walks to some cells. For a cell, the result gives the longest of them that `walker` could put
 * behind it by going on from there, further off at every step. Cells outside `walks` count as `horizon`.
 */
export function retreatsAmong(
  grid: Grid,
  walks: ReadonlyMap<number, number>,
  horizon: number,
  walker: Walker,
): (cell: number) => number {
  const known = new Map<number, number>();
  return function retreatFrom(cell: number): number {
    const walk = walks.get(cell);
    if (walk === undefined) return horizon;
    if (known.has(cell)) return known.get(cell)!;
    let furthest = walk;
    for (const next of stepsFrom(grid, cell, walker))
      if (furthest < horizon && (walks.get(next) ?? Infinity) > walk + SAME_WALK)
        furthest = Math.max(furthest, retreatFrom(next));
    known.set(cell, furthest);
    return furthest;
  };
}

function stepsFrom(grid: Grid, cell: number, walker: Walker): number[] {
  const steps = neighboursOf(grid, cell, walker);
  if (grid.flags[cell] & LINKED)
    for (const exit of grid.exits.get(cell)!)
      if (canLeaveBy(exit, walker) && mayCross(grid, cell, exit.cell, walker)) steps.push(exit.cell);
  return steps.filter((next) => canStandIn(grid, next, walker));
}
