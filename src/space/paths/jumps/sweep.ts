import type { Point } from "../../../core/point.js";
import { headingOf } from "../../bits/compass.js";
import type { Grid } from "../../grid/grid.js";
import {
  haltsOf,
  HIGH_DIAGONAL,
  JUNCTION,
  LEADS_ON,
  lengthOf,
  LOW_DIAGONAL,
  type Run,
  survey,
} from "./halts.js";
import { END, RANGE, WORK, X, Y } from "./notebook.js";

/** A diagonal is queued again after so many steps, or a short trip on an open map would sweep the whole of it. */
const LONGEST_DIAGONAL = 24;

/**
 * Steps diagonally from a note's cell, runs out both ways from each cell on the way, and notes where the runs land.
 * Most end at a wall, and then cost only a look at the halts. If `dx` or `dy` is 0, it is one straight run.
 */
export function sweep(
  grid: Grid,
  notes: Int32Array,
  note: number,
  dx: number,
  dy: number,
  goal: Point,
): void {
  const { runs } = haltsOf(grid);
  const across = headingOf(dx, 0);
  const upright = headingOf(0, dy);
  const canStep = dy > 0 ? HIGH_DIAGONAL : LOW_DIAGONAL;
  let x = notes[note + X];
  let y = notes[note + Y];
  let end = notes[note + END];
  // The bits of all the runs, merged, make one that is at least as long as any of them.
  let longest: Run = 0;
  let steps = 0;
  for (; ; steps++, x += dx, y += dy) {
    const cell = y * grid.width + x;
    const runX = dx && (runs[4 * cell + across] || survey(grid, cell, across));
    if (steps === LONGEST_DIAGONAL || runX & JUNCTION) {
      notes[end++] = x;
      notes[end++] = y;
      break;
    }
    const runY = dy && (runs[4 * cell + upright] || survey(grid, cell, upright));
    longest |= runX | runY;
    const passesGoal =
      y === goal.y
        ? reaches(runX, Math.imul(goal.x - x, dx))
        : x === goal.x && reaches(runY, Math.imul(goal.y - y, dy));
    if (passesGoal) {
      notes[end++] = goal.x;
      notes[end++] = goal.y;
    }
    if (runX & LEADS_ON) {
      notes[end++] = x + Math.imul(dx, lengthOf(runX));
      notes[end++] = y;
    }
    if (runY & LEADS_ON) {
      notes[end++] = x;
      notes[end++] = y + Math.imul(dy, lengthOf(runY));
    }
    if (dy === 0 || !(runX & canStep)) break;
  }
  notes[note + END] = end;
  notes[note + WORK] += steps;
  notes[note + RANGE] = Math.max(notes[note + RANGE], steps + lengthOf(longest) + 1);
}

function reaches(run: Run, cellsOn: number): boolean {
  return cellsOn >= 0 && cellsOn < lengthOf(run);
}
