import type { Point } from "../../core/point.js";
import { cellAt, isInside } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { lampLight } from "./lamp-light.js";

/** How bright it is at a point, from 0 to 1: the cell's own light plus that of the lamps that reach it. */
export function lightAt(grid: Grid, point: Point): number {
  return isInside(grid, point) ? lightIn(grid, cellAt(grid, point)) : 0;
}

export function lightIn(grid: Grid, cell: number): number {
  const shade = grid.shade[cell];
  if (shade === 0 || grid.lights.length === 0) return 1 - shade;
  return Math.min(1, 1 - shade + lampLight(grid)[cell]);
}
