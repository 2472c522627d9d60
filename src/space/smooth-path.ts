import { distance, type Point, pointBetween } from "../core/point.js";
import { BODY_RADIUS, canWalkStraight, checkRadius } from "./body.js";
import { cellAt } from "./cells.js";
import type { Waypoint } from "./find-path.js";
import type { Grid } from "./grid.js";
import type { Walker } from "./walker.js";

/** Bounds the work per point. A longer straight keeps a point every so many cells. */
const MOST_SKIPPED = 48;
const SAMPLES_PER_CELL = 4;

export interface SmoothOptions extends Walker {
  readonly radius?: number;
}

/**
 * Drops the points that a body can go straight past. It keeps links and closed doors,
 * and takes no short cut through costly cells that the path went round.
 */
export function smoothPath(grid: Grid, points: readonly Waypoint[], options: SmoothOptions = {}): Waypoint[] {
  const { radius = BODY_RADIUS.default } = options;
  checkRadius(radius);
  const kept = points.slice(0, 1);
  for (let anchor = 0, end = 1; end < points.length; anchor = end++) {
    const from = points[anchor];
    let toll = points[end].link === undefined ? tollAlong(grid, from, points[end], options) : NaN;
    while (end + 1 < points.length && end - anchor < MOST_SKIPPED && !Number.isNaN(toll)) {
      const next = points[end + 1];
      if (next.link !== undefined || !canWalkStraight(grid, from, next, radius)) break;
      toll += tollAlong(grid, points[end], next, options);
      if (tollAlong(grid, from, next, options) > toll + 1e-9) break;
      end++;
    }
    kept.push(points[end]);
  }
  return kept;
}

/** What walking straight costs beyond its length. */
export function tollAlong(grid: Grid, from: Point, to: Point, { extraCost }: Walker): number {
  const length = distance(from, to);
  const samples = Math.ceil(length * SAMPLES_PER_CELL);
  let toll = 0;
  for (let i = 0; i < samples; i++) {
    const point = pointBetween(from, to, (i + 0.5) / samples);
    const own = extraCost ? extraCost(Math.floor(point.x), Math.floor(point.y)) : 0;
    toll += ((grid.extraCost[cellAt(grid, point)] + own) * length) / samples;
  }
  return toll;
}
