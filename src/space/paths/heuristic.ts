// The A* heuristic: octile distance, with links. A path either walks all the way, or walks to some link and on from
// some link, so the lower of those two bounds is admissible. A `haste` above 1 makes it weighted A*.
import { centreOf } from "../grid/cells.js";
import type { Link } from "../grid/fittings.js";
import type { Grid } from "../grid/grid.js";

export interface Heuristic {
  /** The goal's cell, with its column and row. */
  readonly goal: number;
  readonly x: number;
  readonly y: number;
  /** The x and y of each end from which a link may be taken. */
  readonly ends: readonly number[];
  /** A lower bound on the cost from any such end, through a link, to the goal. */
  readonly afterLink: number;
  /** What the estimate is multiplied by. */
  readonly weight: number;
}

/** It breaks ties towards the goal. Otherwise every cell of an open room would be expanded. */
const TIE_BREAKER = 1 + 1e-10;

export function createHeuristic(grid: Grid, goal: number, links: readonly Link[], haste: number): Heuristic {
  const centre = centreOf(grid, goal);
  const [x, y] = [Math.floor(centre.x), Math.floor(centre.y)];
  const ends: number[] = [];
  let afterLink = Infinity;
  for (const { from, to, length, oneWay } of links) {
    for (const start of oneWay ? [from] : [from, to]) {
      const end = start === from ? to : from;
      ends.push(Math.floor(start.x), Math.floor(start.y));
      afterLink = Math.min(afterLink, length + octile(Math.floor(end.x) - x, Math.floor(end.y) - y));
    }
  }
  return { goal, x, y, ends, afterLink, weight: haste * TIE_BREAKER };
}

export function estimateFrom(heuristic: Heuristic, x: number, y: number): number {
  const { ends } = heuristic;
  let least = octile(x - heuristic.x, y - heuristic.y);
  for (let i = 0; i < ends.length; i += 2)
    least = Math.min(least, octile(x - ends[i], y - ends[i + 1]) + heuristic.afterLink);
  return least * heuristic.weight;
}

/** The length of the best walk over open ground. */
export function octile(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  // This sorts the two without a branch, which the processor could not predict.
  const swap = (across - down) & ((across - down) >> 31);
  return across - swap + (Math.SQRT2 - 1) * (down + swap);
}
