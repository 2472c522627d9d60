import { type Point, pointAt } from "../core/point.js";
import type { Grid } from "../space/grid/grid.js";
import { castRay } from "../space/sight/line-of-sight.js";
import type { Sight } from "./sight.js";

/** A guard is one. */
export interface Viewer {
  readonly position: Point;
  readonly facing: number;
  readonly options: Pick<Sight, "sightRange" | "sightAngle">;
}

interface Ray {
  readonly direction: number;
  readonly isClear: boolean;
  readonly end: Point;
}

/** A cone is outlined by a ray every so many radians, and a gap with a corner in it is halved so many times. */
const RAY_SPACING = 0.13;
const HALVINGS = 3;
/** Two rays whose ends are in line to within this many cells have met the same wall. */
const ONE_WALL = 1e-6;

/** A sight cone in full light, cut short by walls, as a polygon that starts at the viewer. All-round sight has only a rim. */
export function outlineCone(
  grid: Grid,
  { position, facing, options: { sightAngle, sightRange } }: Viewer,
): Point[] {
  const cast = (direction: number): Ray => {
    const length = castRay(grid, position, direction, sightRange);
    return { direction, isClear: length >= sightRange, end: pointAt(position, direction, length) };
  };
  const gaps = Math.max(1, Math.ceil(sightAngle / RAY_SPACING));
  let last = cast(facing - sightAngle / 2);
  const rim = [last.end];
  const reach = (next: Ray, halvings: number): void => {
    if (halvings > 0 && hasCornerBetween(last, next)) {
      reach(cast((last.direction + next.direction) / 2), halvings - 1);
      return reach(next, halvings - 1);
    }
    rim.push(next.end);
    last = next;
  };
  for (let i = 1; i <= gaps; i++) reach(cast(facing + sightAngle * (i / gaps - 0.5)), HALVINGS);
  return sightAngle < 2 * Math.PI ? [position, ...rim] : rim;
}

function hasCornerBetween(a: Ray, b: Ray): boolean {
  if (a.isClear && b.isClear) return false;
  return Math.min(Math.abs(a.end.x - b.end.x), Math.abs(a.end.y - b.end.y)) > ONE_WALL;
}
