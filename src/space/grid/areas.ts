import { checkPoint } from "../../core/checks.js";
import { distance, type Point } from "../../core/point.js";
import { STEP_X, STEP_Y, STRAIGHT_STEPS } from "../paths/walker.js";
import { crossesEdge } from "../sight/line-of-sight.js";
import {
  areaOf,
  cellAt,
  cellUnder,
  centreOf,
  flagsAt,
  isBlocked,
  isInside,
  LINKED,
  SHUT,
  SOLID,
  type Terrain,
} from "./cells.js";
import { edgeAcross } from "./edges.js";
import type { Grid } from "./grid.js";

/**
 * Returns the number of the connected area under a point. Cells have the same number if doors and links could join
 * them, whatever their locks, passes and directions. So there is no path between cells whose numbers differ. Walls and
 * the outside have 0. `setCell` may renumber areas, so do not store the numbers.
 */
export function areaAt(grid: Grid, point: Point): number {
  const cell = cellUnder(grid, point);
  return cell < 0 ? 0 : areaLabels(grid)[cell];
}

/** A roof wins only where there is nothing else. */
const ROOF_WORTH = 1e-6;

/** The indices of the cells of the largest area, in order. Roofs do not count towards its size. */
export function largestArea(grid: Grid): number[] {
  const labels = areaLabels(grid);
  // Labels depend on the order of past edits, so of two areas of one size it is the one that has the first cell.
  const sizes = new Map<number, number>();
  labels.forEach((label, cell) => {
    if (label > 0)
      sizes.set(
        label,
        (sizes.get(label) ?? 0) + areaOf(grid, cell) * (grid.space?.isRoof(cell) ? ROOF_WORTH : 1),
      );
  });
  const [largest] = [...sizes].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0]);
  const cells: number[] = [];
  for (let cell = 0; cell < labels.length; cell++)
    if (largest > 0 && labels[cell] === largest) cells.push(cell);
  return cells;
}

export interface Areas {
  /** By cell. */
  readonly labels: Int32Array;
  /** The highest label that has been given out. */
  count: number;
}

export function areaLabels(grid: Grid): Int32Array {
  if (grid.cache.original) return areaLabels(grid.cache.original);
  if (grid.cache.areas) return grid.cache.areas.labels;
  const { flags } = grid;
  const labels = new Int32Array(flags.length);
  const waiting: number[] = [];
  let label = 0;
  const join = (cell: number): void => {
    if (labels[cell] !== 0 || flags[cell] & SOLID) return;
    labels[cell] = label;
    waiting.push(cell);
  };
  for (let first = 0; first < flags.length; first++) {
    if (labels[first] !== 0 || flags[first] & SOLID) continue;
    label++;
    join(first);
    for (let cell; (cell = waiting.pop()) !== undefined;) forEachJoined(grid, cell, join);
  }
  grid.cache.areas = { labels, count: label };
  return labels;
}

/** Visits the cells that a straight step or a link joins to a cell, in either direction. Some may be walls. */
export function forEachJoined(grid: Grid, cell: number, visit: (next: number) => void): void {
  const { width, flags, space } = grid;
  space?.neighboursOf(cell).forEach(visit);
  for (let step = 0; !space && step < STRAIGHT_STEPS; step++) {
    const x = (cell % width) + STEP_X[step];
    const y = Math.floor(cell / width) + STEP_Y[step];
    if (!(flagsAt(grid, x, y) & SOLID) && !edgeAcross(grid, cell, STEP_X[step], STEP_Y[step]))
      visit(y * width + x);
  }
  if (flags[cell] & LINKED) for (const exit of grid.exits.get(cell)!) visit(exit.cell);
}

/** A cell beyond a thin wall counts as this many cells further off, so that a body comes out on its own side. */
const BEYOND_EDGE = 2;

/** The centre of the nearest cell that can be stood on now and that `accept`s, or null if there is none. */
export function nearestOpen(
  grid: Terrain,
  point: Point,
  accept: (cell: number) => boolean = () => true,
): Point | null {
  checkPoint("point", point);
  if (grid.space) {
    const cell = grid.space.nearestCell(
      point,
      (each) => !(grid.flags[each] & (SOLID | SHUT)) && accept(each),
    );
    return cell < 0 ? null : centreOf(grid, cell);
  }
  const middle = centreOf(grid, cellAt(grid, point));
  const origin = isInside(grid, point) ? point : middle;
  let nearest: Point | null = null;
  let least = Infinity;
  for (let ring = 0; ring - 0.5 <= least && ring < Math.max(grid.width, grid.height); ring++) {
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        const centre = { x: middle.x + dx, y: middle.y + dy };
        if (flagsAt(grid, centre.x - 0.5, centre.y - 0.5) & (SOLID | SHUT)) continue;
        const away = distance(origin, centre) + (crossesEdge(grid, origin, centre) ? BEYOND_EDGE : 0);
        if (away < least && accept(cellAt(grid, centre))) [nearest, least] = [centre, away];
      }
    }
  }
  return nearest;
}

/** The point itself if it can be stood on, and otherwise the nearest open cell, if there is one. */
export function nearestStandable(grid: Terrain, point: Point): Point {
  return (isBlocked(grid, point) && nearestOpen(grid, point)) || point;
}
