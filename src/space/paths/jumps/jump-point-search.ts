// Jump point search (JPS, by Harabor and Grastien). Where all cells cost the same, some shortest path goes diagonally
// first, then straight, and turns only at the corners of walls. So only those corners are queued. The tests compare it
// with Dijkstra's algorithm.
import type { Point } from "../../../core/point.js";
import { EAST, headingOf } from "../../bits/compass.js";
import type { Grid } from "../../grid/grid.js";
import { type Frontier, improves, offer, takeBest } from "../frontier.js";
import { estimateFrom, type Heuristic, octile } from "../heuristic.js";
import { offerSteps, type Walker } from "../walker.js";
import type { Sliced, Work } from "../work.js";
import { computeRun, HIGH_FORCED, jumpTableOf, JUNCTION, LOW_FORCED } from "./jump-table.js";
import { scanDiagonal } from "./scan-diagonal.js";
import {
  commitEntry,
  END,
  findEntry,
  startEntry,
  type SuccessorCache,
  SUCCESSORS,
  WORK,
  X,
  Y,
} from "./successor-cache.js";

/**
 * Leaves the path in the frontier's parents. Each cell is reached from its parent by a diagonal and then a straight
 * line.
 */
export function* jumpPointSearch(
  grid: Grid,
  frontier: Frontier,
  start: number,
  heuristic: Heuristic,
  walker: Walker,
  mostWork: number,
  work: Work,
): Sliced<"found" | "unreachable" | "budget"> {
  const { runs, successors } = jumpTableOf(grid);
  offer(frontier, start, -1, 0, 0);
  // Work is cells jumped from and diagonal steps taken. Each is about as much as A* does to expand a cell.
  for (let limit = work.done + mostWork, cell; (cell = takeBest(frontier)) >= 0;) {
    if (cell === heuristic.goal) return "found";
    if (++work.done > limit) return "budget";
    const isJunction = ((runs[4 * cell + EAST] || computeRun(grid, cell, EAST)) & JUNCTION) !== 0;
    if (cell === start || isJunction) offerSteps(grid, frontier, cell, walker, heuristic);
    else work.done += offerJumps(grid, frontier, cell, successors, heuristic);
    if (work.done >= work.pauseAt) yield;
  }
  return "unreachable";
}

/** Queues a cell's successors, and returns the number of diagonal steps that finding them takes. */
function offerJumps(
  grid: Grid,
  frontier: Frontier,
  cell: number,
  successors: SuccessorCache,
  heuristic: Heuristic,
): number {
  const { entries } = successors;
  const here = frontier.cost[cell];
  const entry = successorsOf(grid, successors, cell, frontier.parent[cell], heuristic);
  const fromX = entries[entry + X];
  const fromY = entries[entry + Y];
  for (let at = entry + SUCCESSORS, end = entries[entry + END]; at < end; at += 2) {
    const x = entries[at];
    const y = entries[at + 1];
    const next = y * grid.width + x;
    const cost = here + octile(x - fromX, y - fromY);
    if (improves(frontier, next, cost))
      offer(frontier, next, cell, cost, cost + estimateFrom(heuristic, x, y));
  }
  return entries[entry + WORK];
}

/** Finds or computes the cache entry that lists the successors of a cell that was reached from `parent`. */
function successorsOf(
  grid: Grid,
  successors: SuccessorCache,
  cell: number,
  parent: number,
  goal: Point,
): number {
  const { width } = grid;
  const y = (cell / width) | 0;
  const x = cell - y * width;
  const down = y - ((parent / width) | 0);
  const across = x - (parent - (y - down) * width);
  // It arrived along the axis on which it moved further, or diagonally if neither. This avoids unpredictable branches.
  const lean = Math.abs(across) - Math.abs(down);
  const dx = ((across >> 31) | 1) & ~(lean >> 31);
  const dy = ((down >> 31) | 1) & ~((0 - lean) >> 31);
  // The key is unique to the cell and direction, and is never 0.
  const key = 9 * cell + 3 * dy + dx + 5;
  const known = findEntry(successors, key, goal);
  if (known >= 0) return known;

  const entry = startEntry(successors, key, x, y);
  const heading = headingOf(dx, dy);
  const ahead =
    lean === 0 ? 0 : jumpTableOf(grid).runs[4 * cell + heading] || computeRun(grid, cell, heading);
  const low = +((ahead & LOW_FORCED) !== 0);
  const high = +((ahead & HIGH_FORCED) !== 0);
  // It turns to each side, -1 or 1, that has a forced neighbour. With none, it keeps its direction.
  for (let side = -low | high; side <= high; side += 2) {
    const turnX = Math.imul(side, dy & 1);
    const turnY = Math.imul(side, dx & 1);
    scanDiagonal(grid, successors.entries, entry, dx + turnX, dy + turnY, goal);
  }
  commitEntry(successors, entry, goal);
  return entry;
}
