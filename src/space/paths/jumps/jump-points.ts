// Jump-point search (Harabor and Grastien). On even ground, a best path can always go diagonally first, then straight,
// and turn only at the corner of a wall. So only those corners need be queued. Its oracle in the tests is Dijkstra's search.
import type { Point } from "../../../core/point.js";
import { EAST, headingOf } from "../../bits/compass.js";
import type { Grid } from "../../grid/grid.js";
import { type Estimate, estimateFrom, octile } from "../estimate.js";
import { type Frontier, improves, offer, takeBest } from "../frontier.js";
import { offerSteps, type Walker } from "../walker.js";
import { haltsOf, HIGH_CORNER, JUNCTION, LOW_CORNER, survey } from "./halts.js";
import { END, findNote, keepNote, LANDINGS, type Notebook, startNote, WORK, X, Y } from "./notebook.js";
import { sweep } from "./sweep.js";

/** Leaves the way in the frontier's parents, each a diagonal and then a straight line from the one before. */
export function jumpTo(
  grid: Grid,
  frontier: Frontier,
  start: number,
  estimate: Estimate,
  walker: Walker,
  mostWork: number,
): "found" | "unreachable" | "budget" {
  const { runs, notebook } = haltsOf(grid);
  offer(frontier, start, -1, 0, 0);
  // Work is cells jumped from and diagonal steps taken. Each is about as much as A* does to expand a cell.
  for (let work = 0, cell; (cell = takeBest(frontier)) >= 0;) {
    if (cell === estimate.goal) return "found";
    if (++work > mostWork) return "budget";
    const isJunction = ((runs[4 * cell + EAST] || survey(grid, cell, EAST)) & JUNCTION) !== 0;
    if (cell === start || isJunction) offerSteps(grid, frontier, cell, walker, estimate);
    else work += offerJumps(grid, frontier, cell, notebook, estimate);
  }
  return "unreachable";
}

/** Offers the cells that the jumps from this one land on, and returns the diagonal steps that those jumps take. */
function offerJumps(
  grid: Grid,
  frontier: Frontier,
  cell: number,
  notebook: Notebook,
  estimate: Estimate,
): number {
  const { notes } = notebook;
  const here = frontier.cost[cell];
  const note = noteJumps(grid, notebook, cell, frontier.parent[cell], estimate);
  const fromX = notes[note + X];
  const fromY = notes[note + Y];
  for (let at = note + LANDINGS, end = notes[note + END]; at < end; at += 2) {
    const x = notes[at];
    const y = notes[at + 1];
    const next = y * grid.width + x;
    const cost = here + octile(x - fromX, y - fromY);
    if (improves(frontier, next, cost))
      offer(frontier, next, cell, cost, cost + estimateFrom(estimate, x, y));
  }
  return notes[note + WORK];
}

/** Finds or writes the note of the jumps that go on from a cell, for a path that came to it from `parent`. */
function noteJumps(grid: Grid, notebook: Notebook, cell: number, parent: number, goal: Point): number {
  const { width } = grid;
  const y = (cell / width) | 0;
  const x = cell - y * width;
  const down = y - ((parent / width) | 0);
  const across = x - (parent - (y - down) * width);
  // It arrived along the axis on which it came further, or diagonally if neither. A branch here would be a toss-up.
  const lean = Math.abs(across) - Math.abs(down);
  const dx = ((across >> 31) | 1) & ~(lean >> 31);
  const dy = ((down >> 31) | 1) & ~((0 - lean) >> 31);
  // One for each cell and way, and never 0.
  const key = 9 * cell + 3 * dy + dx + 5;
  const known = findNote(notebook, key, goal);
  if (known >= 0) return known;

  const note = startNote(notebook, key, x, y);
  const heading = headingOf(dx, dy);
  const ahead = lean === 0 ? 0 : haltsOf(grid).runs[4 * cell + heading] || survey(grid, cell, heading);
  const low = +((ahead & LOW_CORNER) !== 0);
  const high = +((ahead & HIGH_CORNER) !== 0);
  // It turns to each side, -1 or 1, where a wall has ended, or else goes on as it came.
  for (let side = -low | high; side <= high; side += 2) {
    const turnX = Math.imul(side, dy & 1);
    const turnY = Math.imul(side, dx & 1);
    sweep(grid, notebook.notes, note, dx + turnX, dy + turnY, goal);
  }
  keepNote(notebook, note, goal);
  return note;
}
