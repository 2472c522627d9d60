// Path smoothing by string pulling: a point is dropped if the body can walk straight past it.
import { checkPoints } from "../../core/checks.js";
import { hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { centreOf, isInside } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { canWalkStraight } from "./body.js";
import { BODY_RADIUS } from "./body-radius.js";
import type { Waypoint } from "./find-path.js";
import { nearsBarredCell } from "./passes.js";
import { checkWalker, ownCost, type Walker } from "./walker.js";

/** Bounds the work per point. A longer straight keeps a point every so many cells. */
const MOST_SKIPPED = 48;

/** The walker for `smoothPath` and `splineRoute`. Give the one that found the path. */
export type SmoothOptions = Walker;

/**
 * Drops the points that a body can go straight past. It keeps links and closed doors,
 * and takes no short cut through costly or barred cells that the path went round.
 */
export function smoothPath(grid: Grid, points: readonly Waypoint[], options: SmoothOptions = {}): Waypoint[] {
  checkPoints("points", points);
  checkWalker(options, []);
  const { radius = BODY_RADIUS.default } = options;
  const kept = points.slice(0, 1);
  for (let anchor = 0, end = 1; end < points.length; anchor = end++) {
    const from = points[anchor];
    const canSkip = points[end].link === undefined;
    let toll = canSkip ? tollAlong(grid, from, points[end], options) : 0;
    for (; canSkip && end + 1 < points.length && end - anchor < MOST_SKIPPED; end++) {
      const next = points[end + 1];
      if (next.link !== undefined || !canWalkStraight(grid, from, next, radius)) break;
      toll += tollAlong(grid, points[end], next, options);
      if (toll === Infinity || tollAlong(grid, from, next, options) > toll + 1e-9) break;
    }
    kept.push(points[end]);
  }
  return kept;
}

/**
 * The cost of a straight walk beyond its length: each cell's extra cost, times the distance walked in that cell.
 * It is Infinity through a cell for which the walker has no pass.
 */
export function tollAlong(grid: Grid, from: Point, to: Point, walker: Walker): number {
  if (nearsBarredCell(grid, from, to, walker)) return Infinity;
  if (grid.costlyCells === 0 && !walker.extraCost) return 0;
  if (grid.space) {
    return grid.space.integrateAlong(from, to, (cell) => {
      const { x, y } = centreOf(grid, cell);
      return grid.extraCost[cell] + ownCost(walker, Math.floor(x), Math.floor(y), cell);
    });
  }
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  let x = Math.floor(from.x);
  let y = Math.floor(from.y);
  let toll = 0;
  for (let share = 0; share < 1 && isInside(grid, { x, y });) {
    const toSide = dx === 0 ? Infinity : ((dx > 0 ? x + 1 : x) - from.x) / dx;
    const toEnd = dy === 0 ? Infinity : ((dy > 0 ? y + 1 : y) - from.y) / dy;
    const leaves = Math.min(toSide, toEnd, 1);
    const way = (leaves - share) * hypot(dx, dy);
    if (way > 0)
      toll += way * (grid.extraCost[y * grid.width + x] + ownCost(walker, x, y, y * grid.width + x));
    if (toSide === leaves) x += Math.sign(dx);
    if (toEnd === leaves) y += Math.sign(dy);
    share = leaves;
  }
  return toll;
}
