import type { Point } from "../../core/point.js";
import { isBlocked } from "../../space/grid/cells.js";
import { doorAt } from "../../space/grid/grid-changes.js";
import type { Grid } from "../../space/grid/grid.js";

/** Whether a point is in a doorway or a gap one cell wide, or just before one. */
export function isInPassage(grid: Grid, { x, y }: Point): boolean {
  return (
    isNarrow(grid, x, y) ||
    isNarrow(grid, x - 1, y) ||
    isNarrow(grid, x + 1, y) ||
    isNarrow(grid, x, y - 1) ||
    isNarrow(grid, x, y + 1)
  );
}

function isNarrow(grid: Grid, x: number, y: number): boolean {
  if (doorAt(grid, { x, y })) return true;
  if (isBlocked(grid, { x, y })) return false;
  return (
    (isBlocked(grid, { x: x - 1, y }) && isBlocked(grid, { x: x + 1, y })) ||
    (isBlocked(grid, { x, y: y - 1 }) && isBlocked(grid, { x, y: y + 1 }))
  );
}
