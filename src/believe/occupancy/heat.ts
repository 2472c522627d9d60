import type { HeatShape } from "../../core/trace.js";
import { massIn, type OccupancyMap } from "./map.js";

/** A picture of a belief, a byte to a cell. */
export function heatOf(map: OccupancyMap): HeatShape {
  const levels = new Uint8Array(map.still.length);
  let peak = 0;
  for (let slot = 0; slot < levels.length; slot++) peak = Math.max(peak, massIn(map, slot));
  for (let slot = 0; slot < levels.length && peak > 0; slot++)
    levels[slot] = Math.round(255 * Math.sqrt(massIn(map, slot) / peak));
  return { shape: "heat", left: map.left, top: map.top, width: map.width, peak, levels };
}
