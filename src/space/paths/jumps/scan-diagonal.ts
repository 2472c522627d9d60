import type { Point } from "../../../core/point.js";
import { headingOf } from "../../bits/compass.js";
import type { Grid } from "../../grid/grid.js";
import {
  computeRun,
  ENDS_AT_JUMP_POINT,
  HIGH_DIAGONAL,
  jumpTableOf,
  JUNCTION,
  lengthOf,
  LOW_DIAGONAL,
  type Run,
} from "./jump-table.js";
import { END, RANGE, WORK, X, Y } from "./successor-cache.js";

/** A diagonal is queued again after this many steps. Otherwise a short search on an open map would scan all of it. */
const LONGEST_DIAGONAL = 24;

/**
 * Steps diagonally from an entry's cell. From each cell on the way it looks up both straight runs, and adds their jump
 * points to the entry. If `dx` or `dy` is 0, it is one straight run.
 */
export function scanDiagonal(
  grid: Grid,
  entries: Int32Array,
  entry: number,
  dx: number,
  dy: number,
  goal: Point,
): void {
  const { runs } = jumpTableOf(grid);
  const across = headingOf(dx, 0);
  const upright = headingOf(0, dy);
  const canStep = dy > 0 ? HIGH_DIAGONAL : LOW_DIAGONAL;
  let x = entries[entry + X];
  let y = entries[entry + Y];
  let end = entries[entry + END];
  // The bitwise OR of the runs is at least as long as the longest of them.
  let longest: Run = 0;
  let steps = 0;
  for (; ; steps++, x += dx, y += dy) {
    const cell = y * grid.width + x;
    const runX = dx && (runs[4 * cell + across] || computeRun(grid, cell, across));
    if (steps === LONGEST_DIAGONAL || runX & JUNCTION) {
      entries[end++] = x;
      entries[end++] = y;
      break;
    }
    const runY = dy && (runs[4 * cell + upright] || computeRun(grid, cell, upright));
    longest |= runX | runY;
    const passesGoal =
      y === goal.y
        ? reaches(runX, Math.imul(goal.x - x, dx))
        : x === goal.x && reaches(runY, Math.imul(goal.y - y, dy));
    if (passesGoal) {
      entries[end++] = goal.x;
      entries[end++] = goal.y;
    }
    if (runX & ENDS_AT_JUMP_POINT) {
      entries[end++] = x + Math.imul(dx, lengthOf(runX));
      entries[end++] = y;
    }
    if (runY & ENDS_AT_JUMP_POINT) {
      entries[end++] = x;
      entries[end++] = y + Math.imul(dy, lengthOf(runY));
    }
    if (dy === 0 || !(runX & canStep)) break;
  }
  entries[entry + END] = end;
  entries[entry + WORK] += steps;
  entries[entry + RANGE] = Math.max(entries[entry + RANGE], steps + lengthOf(longest) + 1);
}

function reaches(run: Run, cellsOn: number): boolean {
  return cellsOn >= 0 && cellsOn < lengthOf(run);
}
