// What every NPC that walks on a grid says of itself on each tick, so that it can be found, drawn and plotted.
import { copyPoint, type Point, pointAt } from "../core/point.js";
import type { TraceNote, Tracer } from "../core/trace.js";
import type { Sight } from "../sense/sight.js";
import type { Grid } from "../space/grid.js";
import { castRay } from "../space/line-of-sight.js";

export interface Sitter {
  readonly position: Point;
  readonly facing: number;
  readonly options: Sight;
}

export interface Likeness {
  readonly state: string;
  readonly meters: TraceNote["values"];
  /** The corners that it has yet to turn. */
  readonly path: readonly Point[];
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

export function tracePortrait(
  trace: Tracer,
  grid: Grid,
  sitter: Sitter,
  { state, meters, path }: Likeness,
): void {
  const { position } = sitter;
  const through = [position, ...path.map(copyPoint)];
  trace({ stage: "is", part: "self", label: state, values: meters, draw: { shape: "point", at: position } });
  trace({
    stage: "is",
    part: "cone",
    label: "",
    layer: "cones",
    draw: { shape: "area", within: outlineCone(grid, sitter) },
  });
  trace({ stage: "is", part: "path", label: "", layer: "paths", draw: { shape: "line", through } });
}

function outlineCone(grid: Grid, { position, facing, options: { sightAngle, sightRange } }: Sitter): Point[] {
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
