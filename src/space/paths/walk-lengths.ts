// The lengths of the walks from one place, found as they are asked for. The flood starts small and doubles its reach, so
// asking about near places costs little however long a walk is allowed.
import type { Point } from "../../core/point.js";
import type { Grid } from "../grid/grid.js";
import { flood, type FloodOptions } from "./flood.js";

export interface WalkLengths {
  readonly source: Point;
  readonly options: FloodOptions & { readonly maxCost: number };
  /** How far it has flooded. */
  reach: number;
  readonly byCell: Map<number, number>;
}

const FIRST_REACH = 8;

export function createWalkLengths(source: Point, options: WalkLengths["options"]): WalkLengths {
  return { source, options, reach: -1, byCell: new Map() };
}

/** The shortest walk to any of these cells, or Infinity if that is over `maxCost`. Pass the same level each time. */
export function shortestWalk(grid: Grid, walks: WalkLengths, to: readonly number[]): number {
  const { source, options, byCell } = walks;
  for (;;) {
    const least = to.reduce((shortest, cell) => Math.min(shortest, byCell.get(cell) ?? Infinity), Infinity);
    if (least < Infinity || walks.reach >= options.maxCost) return least;
    const maxCost = Math.min(options.maxCost, Math.max(FIRST_REACH, 2 * walks.reach));
    const { cells, costs, isCutShort } = flood(grid, [source], { ...options, maxCost });
    cells.forEach((cell, i) => byCell.set(cell, costs[i]));
    walks.reach = isCutShort ? maxCost : Infinity;
  }
}
