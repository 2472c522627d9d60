// Pathfinding on a grid, by A* or jump point search.
import { checkChoice, checkNumber, checkPoint } from "../../core/checks.js";
import { distance, type Point } from "../../core/point.js";
import { cellAt, cellUnder, centreOf, isInside } from "../grid/cells.js";
import { checkGrid, type Grid } from "../grid/grid.js";
import { type Frontier, offer, takeBest, withFrontier } from "./frontier.js";
import { createHeuristic, type Heuristic } from "./heuristic.js";
import { jumpPointSearch } from "./jumps/jump-point-search.js";
import { canTake, isBarred } from "./passes.js";
import { cellsTo, type Path, retrace, type Waypoint } from "./retrace.js";
import { canEnter, canStandIn, checkWalker, isWide, offerSteps, type Walker } from "./walker.js";
import { findWidePath } from "./wide-search.js";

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

/**
 * The cheapest path in eight directions, with diagonals at √2 and no corner cut. It uses jump point search if no cell
 * has a cost, and otherwise A*.
 */
export function findPath(grid: Grid, from: Point, to: Point, options: PathOptions = {}): Path {
  checkGrid(grid);
  checkPoint("from", from);
  checkPoint("to", to);
  checkWalker(options, ["maxNodes", "closest", "haste"]);
  const { maxNodes = Infinity, closest = false, haste = 1 } = options;
  if (maxNodes !== Infinity) checkNumber("maxNodes", maxNodes, 0);
  checkChoice("closest", closest, [true, false]);
  checkNumber("haste", haste, 1, MOST_HASTE);
  if (isWide(options) && !grid.space) return findWidePath(grid, from, to, options);
  const start = cellAt(grid, from);
  const goal = cellAt(grid, to);
  const canStart = isInside(grid, from) && canStandIn(grid, start, options);
  const canEnd = cellUnder(grid, to) >= 0 && canEnter(grid, goal, options);
  if (!canStart || !(canEnd || closest)) return noPath("unreachable");

  const links = grid.links.filter((link) => canTake(link, options));
  const heuristic = createHeuristic(grid, goal, links, haste);
  if (canEnd && !grid.space && grid.costlyCells === 0 && !options.extraCost) {
    const path = withFrontier(grid, (frontier) => {
      const status = jumpPointSearch(grid, frontier, start, heuristic, options, maxNodes);
      return status === "found"
        ? { status, ...retrace(grid, cellsTo(frontier, goal), options) }
        : noPath(status);
    });
    // Jump point search skips cells, so only A* can find the closest one, or get further on a small budget. A path
    // with more steps than the budget is rejected, because A* could not have found it.
    if (path.status === "found" && path.points.length <= maxNodes + 1) return path;
    // With a weighted heuristic, a jump can close a corner from the wrong side and miss the only path.
    if (path.status === "unreachable" && !closest && haste === 1) return path;
  }
  const { status, cells } = withFrontier(grid, (frontier) => {
    const { status, end } = aStar(grid, frontier, start, heuristic, options, closest ? to : null);
    return { status: status === "found" && !canEnd ? "unreachable" : status, cells: cellsTo(frontier, end) };
  });
  if (status !== "found" && !closest) return noPath(status);
  const walk = grid.space?.walkThrough(grid, cells, from, status === "found" ? to : null, options);
  return { status, ...(walk ?? retrace(grid, cells, options)) };
}

/** A*. Unless it finds the goal, `end` is the cell that came closest to `mark`, of those that are not barred. */
function aStar(
  grid: Grid,
  frontier: Frontier,
  start: number,
  heuristic: Heuristic,
  options: PathOptions,
  mark: Point | null,
): { status: Path["status"]; end: number } {
  const { maxNodes = Infinity } = options;
  let [end, least] = [start, Infinity];
  offer(frontier, start, -1, 0, 0);
  for (let expanded = 0, cell; (cell = takeBest(frontier)) >= 0; expanded++) {
    if (cell === heuristic.goal && !isBarred(grid, cell, options)) return { status: "found", end: cell };
    const gap = mark ? distance(centreOf(grid, cell), mark) : Infinity;
    if (gap < least && !isBarred(grid, cell, options)) [end, least] = [cell, gap];
    if (expanded >= maxNodes) return { status: "budget", end };
    offerSteps(grid, frontier, cell, options, heuristic);
  }
  return { status: "unreachable", end };
}

function noPath(status: Path["status"]): Path {
  return { status, points: [], length: 0 };
}
