import { distance, type Point } from "../core/point.js";
import { cellAt, centreOf, isInside } from "./cells.js";
import { fieldOfView } from "./field-of-view.js";
import type { Grid } from "./grid.js";

/** How bright it is at a point, from 0 to 1: the cell's own light plus that of the lamps that reach it. */
export function lightAt(grid: Grid, point: Point): number {
  return isInside(grid, point) ? lightIn(grid, cellAt(grid, point)) : 0;
}

export function lightIn(grid: Grid, cell: number): number {
  const shade = grid.shade[cell];
  if (shade === 0 || grid.lights.length === 0) return 1 - shade;
  return Math.min(1, 1 - shade + lampLight(grid)[cell]);
}

function lampLight(grid: Grid): Float32Array {
  const glow = (grid.cache.glow ??= { revision: -1, light: new Float32Array(grid.flags.length) });
  if (glow.revision === grid.revision) return glow.light;
  glow.revision = grid.revision;
  glow.light.fill(0);
  for (const { on, position, radius } of grid.lights) {
    if (!on) continue;
    for (const cell of fieldOfView(grid, position, radius)) {
      // Full over the inner half of the radius, then fading to nothing.
      const share = distance(position, centreOf(grid, cell)) / radius;
      glow.light[cell] += Math.max(0, Math.min(1, 2 * (1 - share)));
    }
  }
  return glow.light;
}
