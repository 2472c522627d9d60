// Who may pass: links and cells that need a pass, and links that go one way. A cell is barred to a walker who lacks a
// pass that it needs. It is then like a wall, except that one who is in it already can walk out.
import { clamp } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { cellAt, RESTRICTED, SHUT, SOLID } from "../grid/cells.js";
import type { Exit, Link } from "../grid/fittings.js";
import type { Grid } from "../grid/grid.js";
import { ROUNDING } from "./body-radius.js";
import type { Stops } from "./obstacles.js";
import type { Walker } from "./walker.js";

/** In cells. A short cut stays this far from a barred cell, so that a body which rounds a corner early stays out. */
const MARGIN = 0.3;

function hasPass({ passes, isPlayer }: Walker, pass: string): boolean {
  return passes ? passes.includes(pass) : isPlayer === true;
}

/** Whether it may take the link in some direction. */
export function canTake({ playerOnly, needs }: Link, walker: Walker): boolean {
  return (!playerOnly || walker.isPlayer === true) && (needs === null || hasPass(walker, needs));
}

/** Whether it may take a link from the end that has this exit or, in `reverse`, to that end. */
export function canLeaveBy({ link, isBackwards }: Exit, walker: Walker, reverse = false): boolean {
  return !(link.oneWay && isBackwards !== reverse) && canTake(link, walker);
}

export function isBarred({ flags, restrictions }: Grid, cell: number, walker: Walker): boolean {
  if ((flags[cell] & RESTRICTED) === 0) return false;
  return !restrictions!.needs[restrictions!.byCell[cell]].every((pass) => hasPass(walker, pass));
}

/** Whether its passes let it go from one cell to another. It does not need one that the first cell needs too. */
export function mayCross({ restrictions }: Grid, from: number, to: number, walker: Walker): boolean {
  if (restrictions === null) return true;
  const { needs, byCell } = restrictions;
  if (byCell[to] === 0 || byCell[to] === byCell[from]) return true;
  return needs[byCell[to]].every((pass) => hasPass(walker, pass) || needs[byCell[from]].includes(pass));
}

/** What stops a walker who is at a place: walls, closed doors and barred cells. Undefined if the level bars nothing. */
export function stopsFrom(grid: Grid, place: Point, walker: Walker): Stops | undefined {
  if (grid.restrictions === null) return undefined;
  const from = cellAt(grid, place);
  return (cell) => (grid.flags[cell] & (SOLID | SHUT)) !== 0 || !mayCross(grid, from, cell, walker);
}

/** `mayCross` for a step to a neighbour. A diagonal step must be allowed round both sides of its corner. */
export function mayStep(grid: Grid, from: number, to: number, walker: Walker): boolean {
  const across = (to % grid.width) - (from % grid.width);
  return (
    mayCross(grid, from, from + across, walker) &&
    mayCross(grid, from + across, to, walker) &&
    mayCross(grid, from, to - across, walker) &&
    mayCross(grid, to - across, to, walker)
  );
}

/** Whether a straight walk goes through or close by a cell that is barred to the walker. */
export function nearsBarredCell(grid: Grid, from: Point, to: Point, walker: Walker): boolean {
  if (grid.restrictions === null) return false;
  const margin = Math.max(MARGIN, (walker.radius ?? 0) - ROUNDING);
  if (grid.space)
    return grid.space.passesNear(grid, from, to, margin, (cell) => isBarred(grid, cell, walker));
  const dy = to.y - from.y;
  const xAt = (y: number, ifLevel: number): number =>
    from.x + (to.x - from.x) * (dy === 0 ? ifLevel : clamp((y - from.y) / dy, 0, 1));
  const bottom = Math.min(grid.height, Math.max(from.y, to.y) + margin);
  for (let row = Math.max(0, Math.floor(Math.min(from.y, to.y) - margin)); row < bottom; row++) {
    const [enter, leave] = [xAt(row - margin, 0), xAt(row + 1 + margin, 1)];
    const right = Math.min(grid.width, Math.max(enter, leave) + margin);
    for (let column = Math.max(0, Math.floor(Math.min(enter, leave) - margin)); column < right; column++)
      if (isBarred(grid, row * grid.width + column, walker)) return true;
  }
  return false;
}
