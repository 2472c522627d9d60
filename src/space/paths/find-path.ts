// Pathfinding on a grid, by A* or jump point search.
import { checkChoice, checkNumber, checkPoint } from "../../core/checks.js";
import { distance, type Point } from "../../core/point.js";
import { cellAt, cellUnder, centreOf, isInside } from "../grid/cells.js";
import { checkGrid, type Grid } from "../grid/grid.js";
import { type Frontier, offer, slicedWithFrontier, takeBest } from "./frontier.js";
import { createHeuristic, type Heuristic } from "./heuristic.js";
import { jumpPointSearch } from "./jumps/jump-point-search.js";
import { canTake, isBarred } from "./passes.js";
import { hasBarriers, pocketGap } from "./pocket.js";
import { cellsTo, type Path, retrace, type Waypoint } from "./retrace.js";
import { NODES_A_CELL } from "./step-tables.js";
import { canEnter, canStandIn, checkWalker, isWide, offerSteps, type Walker } from "./walker.js";
import { findWidePath } from "./wide-search.js";
import type { Sliced, Work } from "./work.js";

export type { Path, Waypoint };

/** Who is walking, and how hard `findPath` should search. */
export interface PathOptions extends Walker {
  /** The most cells to expand. */
  readonly maxNodes?: number;
  /**
   * If there is no path to the goal, return the one that ends nearest to it in a straight line. The status is still not
   * "found".
   */
  readonly closest?: boolean;
  /**
   * From 1 to 10, and 1 by default. Above 1, the search heads for the goal and does far less work, but the path may not
   * be the cheapest. Guards and bystanders use 1.3 for a goal over 64 cells away.
   */
  readonly haste?: number;
}

const MOST_HASTE = 10;
/** A search that takes more nodes than this first checks that its goal is not shut in. */
const SHORT_SEARCH = 1000;

/**
 * Finds the cheapest path between two cells, in eight directions and without cutting corners.
 *
 * A step costs its length, 1 or √2, times the mean cost of its two cells. A link costs its `length`. Entering a closed
 * door adds 1, and entering any cell adds the walker's `extraCost`.
 *
 * It uses jump point search if at most one cell in 16 has a cost and the walker has no `extraCost`. It uses A*
 * otherwise, and also after jumping runs out of `maxNodes`, or fails with `closest` or `haste` set. The two may choose
 * differently among equally cheap paths. A long search first checks whether its goal is shut in a small space.
 *
 * There is nothing to precompute, but the first search in an area is the slowest. The grid caches jump distances in 9
 * bytes a cell, and the successors of about 6,000 corners in at most 400 kB. `setCell` clears only what it affects, and
 * the caches never change a result.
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
  return searchPath(grid, from, to, options, { done: 0, pauseAt: Infinity }).next().value!;
}

/** The same search, in slices. The grid must be the same in each. */
export function* searchPath(
  grid: Grid,
  from: Point,
  to: Point,
  options: PathOptions,
  work: Work,
): Sliced<Path> {
  if (isWide(options) && !grid.space)
    return yield* slicedWithFrontier(
      grid,
      (frontier) => findWidePath(grid, frontier, from, to, options, work),
      NODES_A_CELL,
    );
  const { maxNodes = Infinity, closest = false } = options;
  if (maxNodes <= SHORT_SEARCH || !hasBarriers(grid, options))
    return yield* search(grid, from, to, options, work);
  const short = yield* search(grid, from, to, { ...options, maxNodes: SHORT_SEARCH }, work);
  if (short.status !== "budget") return short;
  const { maxNodes: _nodes, closest: _closest, haste: _haste, ...walker } = options;
  const start = cellAt(grid, from);
  const gap = isBarred(grid, start, walker) ? null : pocketGap(grid, start, to, walker, work);
  return gap === null || closest ? yield* search(grid, from, to, options, work, gap) : noPath("unreachable");
}

/** `leastGap` is given if the goal is known to be out of reach. The search then ends when it gets that near. */
function* search(
  grid: Grid,
  from: Point,
  to: Point,
  options: PathOptions,
  work: Work,
  leastGap: number | null = null,
): Sliced<Path> {
  const { maxNodes = Infinity, closest = false, haste = 1 } = options;
  const start = cellAt(grid, from);
  const goal = cellAt(grid, to);
  const canStart = isInside(grid, from) && canStandIn(grid, start, options);
  const canEnd = cellUnder(grid, to) >= 0 && canEnter(grid, goal, options);
  if (!canStart || !(canEnd || closest)) return noPath("unreachable");
  const links = grid.links.filter((link) => canTake(link, options));
  const heuristic = createHeuristic(grid, goal, links, haste);

  if (canEnd && leastGap === null && !grid.space && isMostlyEven(grid) && !options.extraCost) {
    const path = yield* slicedWithFrontier(grid, function* (frontier): Sliced<Path> {
      const status = yield* jumpPointSearch(grid, frontier, start, heuristic, options, maxNodes, work);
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

  const mark = closest ? { position: to, leastGap: leastGap ?? -1 } : null;
  const { status: outcome, cells } = yield* slicedWithFrontier(grid, (frontier) =>
    aStar(grid, frontier, start, heuristic, options, mark, work),
  );
  const status = outcome === "found" && !canEnd ? "unreachable" : outcome;
  if (status !== "found" && !closest) return noPath(status);
  const walk = grid.space?.walkThrough(grid, cells, from, status === "found" ? to : null, options);
  return { status, ...(walk ?? retrace(grid, cells, options)) };
}

/** Jump point search steps through cells that have a cost one by one, and is slower than A* where many have. */
function isMostlyEven({ costlyCells, flags }: Grid): boolean {
  return costlyCells <= flags.length / 16;
}

/** A*. Unless it finds the goal, the cells lead to the one that came closest to `mark`, of those that are not barred. */
function* aStar(
  grid: Grid,
  frontier: Frontier,
  start: number,
  heuristic: Heuristic,
  options: PathOptions,
  mark: { readonly position: Point; readonly leastGap: number } | null,
  work: Work,
): Sliced<{ status: Path["status"]; cells: number[] }> {
  const { maxNodes = Infinity } = options;
  let [end, least] = [start, Infinity];
  offer(frontier, start, -1, 0, 0);
  for (let expanded = 0, cell; (cell = takeBest(frontier)) >= 0; expanded++) {
    if (cell === heuristic.goal && !isBarred(grid, cell, options))
      return { status: "found", cells: cellsTo(frontier, cell) };
    const gap = mark ? distance(centreOf(grid, cell), mark.position) : Infinity;
    if (gap < least && !isBarred(grid, cell, options)) [end, least] = [cell, gap];
    if (mark && least <= mark.leastGap) break;
    if (expanded >= maxNodes) return { status: "budget", cells: cellsTo(frontier, end) };
    offerSteps(grid, frontier, cell, options, heuristic);
    if (++work.done >= work.pauseAt) yield;
  }
  return { status: "unreachable", cells: cellsTo(frontier, end) };
}

function noPath(status: Path["status"]): Path {
  return { status, points: [], length: 0 };
}
