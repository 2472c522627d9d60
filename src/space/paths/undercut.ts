// On costly ground, A* would queue every other cell twice: by a diagonal step, and soon after more cheaply from a cell
// beside that step. It is quicker to look at those two cells first. A flood seldom queues a cell twice, and does not.
import type { Grid } from "../grid/grid.js";
import type { Frontier } from "./frontier.js";

/** Sums of the same steps in another order differ by less than this. */
const ROUNDING = 1e-6;

/**
 * Whether the diagonal step from `cell` to `next` will be beaten by a straight one from an open cell beside it, `by`.
 * It works the diagonal's cost out again, because a fraction that is passed to a real call is boxed.
 */
export function isUndercut(
  { extraCost }: Grid,
  { marks, stamp, cost }: Frontier,
  cell: number,
  by: number,
  next: number,
): boolean {
  if (marks[by] !== stamp) return false;
  const diagonal = cost[cell] + Math.SQRT2 * (1 + (extraCost[cell] + extraCost[next]) / 2);
  return cost[by] + 1 + (extraCost[by] + extraCost[next]) / 2 < diagonal - ROUNDING;
}
