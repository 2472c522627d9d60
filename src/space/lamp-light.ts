// What the lamps add to each cell. A change relights only the box round the lamps that it touches.
import { distance, type Point } from "../core/point.js";
import { centreOf } from "./cells.js";
import { fieldOfView } from "./field-of-view.js";
import type { Light } from "./fittings.js";
import type { Grid } from "./grid.js";

export interface Glow {
  readonly light: Float32Array;
  /** Where `light` may be out of date. */
  stale: Box | null;
}

/** In whole cells. The right and bottom edges are outside it. */
type Box = Readonly<Record<"left" | "top" | "right" | "bottom", number>>;

export function lampLight(grid: Grid): Float32Array {
  const glow = (grid.cache.glow ??= {
    light: new Float32Array(grid.flags.length),
    stale: { left: 0, top: 0, right: grid.width, bottom: grid.height },
  });
  if (glow.stale) relight(grid, glow.light, glow.stale);
  glow.stale = null;
  return glow.light;
}

/** A lamp has been switched. */
export function forgetLamp({ cache: { glow }, width, height }: Grid, { position, radius }: Light): void {
  if (!glow) return;
  const { left, top, right, bottom } = glow.stale ?? { left: width, top: height, right: 0, bottom: 0 };
  glow.stale = {
    left: Math.min(left, Math.max(0, Math.floor(position.x - radius))),
    top: Math.min(top, Math.max(0, Math.floor(position.y - radius))),
    right: Math.max(right, Math.min(width, Math.floor(position.x + radius) + 1)),
    bottom: Math.max(bottom, Math.min(height, Math.floor(position.y + radius) + 1)),
  };
}

/** A cell has begun or ceased to cast a shadow. */
export function forgetShadows(grid: Grid, cell: number): void {
  if (!grid.cache.glow) return;
  const [left, top] = [cell % grid.width, Math.floor(cell / grid.width)];
  const box = { left, top, right: left + 1, bottom: top + 1 };
  for (const lamp of grid.lights) if (isNear(box, lamp.position, lamp.radius + 1)) forgetLamp(grid, lamp);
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
