import type { HeatShape } from "../../core/trace.js";
import { centreOf, type Extent } from "../../space/grid/cells.js";
import { cellOf, massIn, type OccupancyMap } from "./map.js";

/** A picture of a belief, a byte to a cell. */
export function heatOf(grid: Extent, map: OccupancyMap): HeatShape {
  const levels = new Uint8Array(map.still.length);
  let peak = 0;
  for (let slot = 0; slot < levels.length; slot++) peak = Math.max(peak, massIn(map, slot));
  for (let slot = 0; slot < levels.length && peak > 0; slot++)
    levels[slot] = Math.round(255 * Math.sqrt(massIn(map, slot) / peak));
  if (!grid.space) return { shape: "heat", left: map.left, top: map.top, width: map.width, peak, levels };
  const slots = [...levels.keys()].filter((slot) => levels[slot] > 0);
  const centres = slots
    .map((slot) => centreOf(grid, cellOf(grid, map, slot)))
    .flatMap(({ x, y, z }) => [x, y, z!]);
  return {
    shape: "heat",
    left: 0,
    top: 0,
    width: slots.length,
    peak,
    levels: levels.filter((level) => level > 0),
    centres: Float32Array.from(centres),
  };
}
