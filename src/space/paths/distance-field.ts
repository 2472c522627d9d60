// A flow field, also called a Dijkstra map: each cell's distance to the nearest source, and the next step towards it.
import { checkObject } from "../../core/checks.js";
import type { Point } from "../../core/point.js";
import { cellAt, centreOf, type Extent, isInside } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { flood, type FloodOptions } from "./flood.js";

/** The cost of reaching the nearest source from every cell, as the grid was when it was made. */
export interface DistanceField extends Extent {
  readonly costs: Float64Array;
  /** For each cell, the next one towards its source, or -1. */
  readonly towards: Int32Array;
}

/** One search that serves any number of agents who are heading for the same places. */
export function createDistanceField(
  grid: Grid,
  sources: readonly Point[],
  options: Omit<FloodOptions, "reverse"> = {},
): DistanceField {
  checkObject("The options", options);
  const reached = flood(grid, sources, { ...options, reverse: true });
  const costs = new Float64Array(grid.flags.length).fill(Infinity);
  const towards = new Int32Array(grid.flags.length).fill(-1);
  reached.cells.forEach((cell, i) => {
    costs[cell] = reached.costs[i];
    if (reached.parents[i] >= 0) towards[cell] = reached.cells[reached.parents[i]];
  });
  return { width: grid.width, height: grid.height, ...(grid.space && { space: grid.space }), costs, towards };
}

/** Infinity where no source can be reached. */
export function distanceAt(field: DistanceField, point: Point): number {
  return isInside(field, point) ? field.costs[cellAt(field, point)] : Infinity;
}

/** The centre of the next cell towards the nearest source; null on a source, or where none is reached. */
export function stepDownhill(field: DistanceField, point: Point): Point | null {
  const next = isInside(field, point) ? field.towards[cellAt(field, point)] : -1;
  return next < 0 ? null : centreOf(field, next);
}
