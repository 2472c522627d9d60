// Pruning of dominated neighbours. Where cells have costs, A* would queue about half of them twice: by a diagonal
// step, and then more cheaply from a cell beside that step. Checking those two cells first is faster. `flood` seldom
// queues a cell twice, so it skips the check.
import type { Grid } from "../grid/grid.js";
import type { Frontier } from "./frontier.js";

/** Sums of the same steps in another order differ by less than this. */
const ROUNDING = 1e-6;

/**
 * Whether the diagonal step from `cell` to `next` costs more than the straight step from `by`, an open cell beside it.
 * It computes the diagonal's cost again, because V8 allocates for a float that is passed to a call that is not
 * inlined.
 */
export function isDominated(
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
