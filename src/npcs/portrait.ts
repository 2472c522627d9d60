// What every NPC that walks on a grid says of itself on each tick, so that it can be found, drawn and plotted.
import { copyPoint, type Point } from "../core/point.js";
import type { TraceNote, Tracer } from "../core/trace.js";
import { outlineCone, type Viewer } from "../sense/outline-cone.js";
import type { Grid } from "../space/grid/grid.js";

export interface Likeness {
  readonly state: string;
  readonly meters: TraceNote["values"];
  /** The corners that it has yet to turn. */
  readonly path: readonly Point[];
}

export function tracePortrait(
  trace: Tracer,
  grid: Grid,
  sitter: Viewer,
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
