// Reads a trace's picture of a belief, which is a window of cells on a flat level and a list of cells on a 3D one.
import { distance, type Point } from "../core/point.js";
import type { HeatShape } from "../core/trace.js";

/** The centre of the cell that one of its levels is for. */
export function placeInHeat({ left, top, width, centres }: HeatShape, i: number): Point {
  return centres
    ? { x: centres[3 * i], y: centres[3 * i + 1], z: centres[3 * i + 2] }
    : { x: left + (i % width) + 0.5, y: top + Math.floor(i / width) + 0.5 };
}

export function chanceNear(heat: HeatShape, at: Point, range: number): number {
  const chance = heat.levels.reduce(
    (sum, level, i) =>
      level > 0 && distance(at, placeInHeat(heat, i)) <= range
        ? sum + (heat.peak * level * level) / (255 * 255)
        : sum,
    0,
  );
  return Math.min(1, chance);
}
