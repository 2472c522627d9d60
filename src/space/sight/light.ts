// How bright each cell is. The lamps' light is cached, and a change recomputes only the box round the lamps that it
// affects.
import { distance, type Point } from "../../core/point.js";
import { cellAt, centreOf, isInside } from "../grid/cells.js";
import { type Patch, patchesSince } from "../grid/change-log.js";
import type { Grid } from "../grid/grid.js";
import { fieldOfView } from "./field-of-view.js";

/** How bright it is at a point, from 0 to 1: the cell's own light plus that of the lamps that reach it. */
export function lightAt(grid: Grid, point: Point): number {
  return isInside(grid, point) ? lightIn(grid, cellAt(grid, point)) : 0;
}

export function lightIn(grid: Grid, cell: number): number {
  const shade = grid.shade[cell];
  if (shade === 0 || grid.lights.length === 0) return 1 - shade;
  return Math.min(1, 1 - shade + lampLight(grid)[cell]);
}

export interface Glow {
  readonly light: Float32Array;
  /** The count of the grid's changes that it shows. */
  seen: number;
}

/** In whole cells. The right and bottom edges are outside it. */
type Box = Readonly<Record<"left" | "top" | "right" | "bottom", number>>;

function lampLight(grid: Grid): Float32Array {
  const glow = (grid.cache.glow ??= { light: new Float32Array(grid.flags.length), seen: -Infinity });
  if (glow.seen === grid.changes.count) return glow.light;
  const stale = patchesSince(grid.changes, glow.seen).filter(({ isRelit }) => isRelit);
  if (stale.length > 0) relight(grid, glow.light, boxRound(grid, stale));
  glow.seen = grid.changes.count;
  return glow.light;
}

function boxRound({ width, height }: Grid, patches: readonly Patch[]): Box {
  const edges = (axis: "x" | "y", side: number): number[] =>
    patches.map(({ position, radius }) => Math.floor(position[axis] + side * radius));
  return {
    left: Math.max(0, Math.min(...edges("x", -1))),
    top: Math.max(0, Math.min(...edges("y", -1))),
    right: Math.min(width, Math.max(...edges("x", 1)) + 1),
    bottom: Math.min(height, Math.max(...edges("y", 1)) + 1),
  };
}

/** Lamps are added in the level's order, so that each sum rounds the same whatever the box. */
function relight(grid: Grid, light: Float32Array, box: Box): void {
  for (let y = box.top; y < box.bottom; y++)
    light.fill(0, y * grid.width + box.left, y * grid.width + box.right);
  for (const { on, position, radius } of grid.lights) {
    if (!on || !isNear(box, position, radius)) continue;
    for (const cell of fieldOfView(grid, position, radius)) {
      const centre = centreOf(grid, cell);
      // Full over the inner half of the radius, then fading to nothing.
      const share = distance(position, centre) / radius;
      if (isNear(box, centre, 0)) light[cell] += Math.max(0, Math.min(1, 2 * (1 - share)));
    }
  }
}

function isNear({ left, top, right, bottom }: Box, { x, y }: Point, reach: number): boolean {
  return x >= left - reach && x <= right + reach && y >= top - reach && y <= bottom + reach;
}
