// On costly ground, A* would queue every other cell twice: by a diagonal step, and soon after more cheaply from a cell
// beside that step. It is quicker to look at those two cells first. A flood seldom queues a cell twice, and does not.
import type { Grid } from "../grid/grid.js";
import type { Frontier } from "./frontier.js";

/** Sums of the same steps in another order differ by less than this. */
const ROUNDING = 1e-6;

/** Whether a straight step from an open cell, `by`, will reach `next` for less than `cost`. */
export function isUndercut(
  { extraCost }: Grid,
  frontier: Frontier,
  by: number,
  next: number,
  cost: number,
): boolean {
  return (
    frontier.marks[by] === frontier.stamp &&
    frontier.cost[by] + 1 + (extraCost[by] + extraCost[next]) / 2 < cost - ROUNDING
  );
}
