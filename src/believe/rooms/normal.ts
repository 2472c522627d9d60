// The standard normal distribution, in arithmetic that is the same in every engine.
import { clamp, exp, FULL_TURN } from "../../core/maths.js";

/** Beyond this many standard deviations, less is left than a double can add to 1. */
const FARTHEST = 8.5;

export function normalDensity(z: number): number {
  return Math.abs(z) < FARTHEST ? exp((-z * z) / 2) / Math.sqrt(FULL_TURN) : 0;
}

/** The chance of a value below `z`. */
export function normalBelow(z: number): number {
  if (!(Math.abs(z) < FARTHEST)) return Number(z > 0);
  let series = 0;
  for (let term = z, n = 3; series + term !== series; n += 2) {
    series += term;
    term *= (z * z) / n;
  }
  return clamp(0.5 + normalDensity(z) * series, 0, 1);
}
