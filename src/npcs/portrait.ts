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

/** A cone is outlined by a ray every so many radians. */
const RAY_SPACING = 0.13;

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
  const gaps = Math.max(1, Math.ceil(sightAngle / RAY_SPACING));
  const rim = Array.from({ length: gaps + 1 }, (_, i) => {
    const direction = facing + sightAngle * (i / gaps - 0.5);
    return pointAt(position, direction, castRay(grid, position, direction, sightRange));
  });
  return sightAngle < 2 * Math.PI ? [position, ...rim] : rim;
}
