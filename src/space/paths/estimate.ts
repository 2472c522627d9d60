// A guess at the cost from a cell to the goal that is never too high, unless in haste: a path either walks
// all the way, or walks to some link and on from some link.
import type { Link } from "../grid/fittings.js";
import type { Grid } from "../grid/grid.js";

export interface Estimate {
  /** The goal's cell, with its column and row. */
  readonly goal: number;
  readonly x: number;
  readonly y: number;
  /** The x and y of each end of a link that may be taken. */
  readonly ends: readonly number[];
  /** The least that is left on getting to one. */
  readonly afterLink: number;
  /** What the guess is multiplied by. */
  readonly weight: number;
}

/** It breaks ties towards the goal, or an open room would be searched whole. */
const HAIRS_BREADTH = 1 + 1e-10;

export function estimateTo({ width }: Grid, goal: number, links: readonly Link[], haste: number): Estimate {
  const [x, y] = [goal % width, Math.floor(goal / width)];
  const ends: number[] = [];
  let afterLink = Infinity;
  for (const { from, to, length } of links) {
    for (const end of [from, to]) {
      const [endX, endY] = [Math.floor(end.x), Math.floor(end.y)];
      ends.push(endX, endY);
      afterLink = Math.min(afterLink, length + octile(endX - x, endY - y));
    }
  }
  return { goal, x, y, ends, afterLink, weight: haste * HAIRS_BREADTH };
}

export function estimateFrom(estimate: Estimate, x: number, y: number): number {
  const { ends } = estimate;
  let least = octile(x - estimate.x, y - estimate.y);
  for (let i = 0; i < ends.length; i += 2)
    least = Math.min(least, octile(x - ends[i], y - ends[i + 1]) + estimate.afterLink);
  return least * estimate.weight;
}

/** The length of the best walk over open ground. */
export function octile(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  // Which is longer is a toss-up, so they are put in order without a branch.
  const swap = (across - down) & ((across - down) >> 31);
  return across - swap + (Math.SQRT2 - 1) * (down + swap);
}
