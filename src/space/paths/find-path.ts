import { checkChoice, checkNumber, checkPoint } from "../../core/checks.js";
import { distance, type Point } from "../../core/point.js";
import { cellAt, centreOf, isInside } from "../grid/cells.js";
import { checkGrid, type Grid } from "../grid/grid.js";
import { type Estimate, estimateTo } from "./estimate.js";
import { type Frontier, offer, takeBest, withFrontier } from "./frontier.js";
import { jumpTo } from "./jumps/jump-points.js";
import { type Path, retrace, type Waypoint } from "./retrace.js";
import { canEnter, canTake, checkWalker, offerSteps, type Walker } from "./walker.js";

export type { Path, Waypoint };

export interface PathOptions extends Walker {
  /** The most cells to expand. */
  readonly maxNodes?: number;
  /** Without a path to the goal, give the one that ends nearest to it. The status stays honest. */
  readonly closest?: boolean;
  /** Above 1, it heads for the goal and searches far less, and the path may not be the cheapest. */
  readonly haste?: number;
}

const MOST_HASTE = 10;

/** The cheapest path: eight ways, diagonals at √2, no corner cut. It jumps where no cell has a cost, and is A* elsewhere. */
export function findPath(grid: Grid, from: Point, to: Point, options: PathOptions = {}): Path {
  checkGrid(grid);
  checkPoint("from", from);
  checkPoint("to", to);
  checkWalker(options, ["maxNodes", "closest", "haste"]);
  const { maxNodes = Infinity, closest = false, haste = 1 } = options;
  if (maxNodes !== Infinity) checkNumber("maxNodes", maxNodes, 0);
  checkChoice("closest", closest, [true, false]);
  checkNumber("haste", haste, 1, MOST_HASTE);
  const start = cellAt(grid, from);
  const goal = cellAt(grid, to);
  const canStart = isInside(grid, from) && canEnter(grid, start, options);
  const canEnd = isInside(grid, to) && canEnter(grid, goal, options);
  if (!canStart || !(canEnd || closest)) return noPath("unreachable");

  const links = grid.links.filter((link) => canTake(link, options));
  const estimate = estimateTo(grid, goal, links, haste);
  if (canEnd && grid.costlyCells === 0 && !options.extraCost) {
    const path = withFrontier(grid, (frontier) => {
      const status = jumpTo(grid, frontier, start, estimate, options, maxNodes);
      return status === "found" ? retrace(grid, frontier, goal, options, status) : noPath(status);
    });
    // Jumping passes cells by, so only A* can say which of them came closest, or get further on a small budget.
    // A path with more steps than the budget is one that A* could not have found.
    if (path.status === "found" && path.points.length <= maxNodes + 1) return path;
    // A hasty jump can close a corner from the wrong side, and so miss the only way.
    if (path.status === "unreachable" && !closest && haste === 1) return path;
  }
  return withFrontier(grid, (frontier) => {
    const { status, end } = stepTo(grid, frontier, start, estimate, options, closest ? to : null);
    if (status !== "found" && !closest) return noPath(status);
    return retrace(grid, frontier, end, options, status === "found" && !canEnd ? "unreachable" : status);
  });
}

/** A*. Unless it finds the goal, `end` is the cell that came closest to `mark`. */
function stepTo(
  grid: Grid,
  frontier: Frontier,
  start: number,
  estimate: Estimate,
  options: PathOptions,
  mark: Point | null,
): { status: Path["status"]; end: number } {
  const { maxNodes = Infinity } = options;
  let [end, least] = [start, Infinity];
  offer(frontier, start, -1, 0, 0);
  for (let expanded = 0, cell; (cell = takeBest(frontier)) >= 0; expanded++) {
    if (cell === estimate.goal) return { status: "found", end: cell };
    const gap = mark ? distance(centreOf(grid, cell), mark) : Infinity;
    if (gap < least) [end, least] = [cell, gap];
    if (expanded >= maxNodes) return { status: "budget", end };
    offerSteps(grid, frontier, cell, options, estimate);
  }
  return { status: "unreachable", end };
}

function noPath(status: Path["status"]): Path {
  return { status, points: [], length: 0 };
}
