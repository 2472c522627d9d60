import { scramble } from "../../core/hash.js";
import { lerp } from "../../core/maths.js";

/** Gradient (Perlin) noise: each lattice point has a random slope, and the four round a position are blended smoothly. */
export function noiseAt(salt: number, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = ease(x - left);
  return lerp(
    lerp(slopeFrom(salt, left, top, x, y), slopeFrom(salt, left + 1, top, x, y), across),
    lerp(slopeFrom(salt, left, top + 1, x, y), slopeFrom(salt, left + 1, top + 1, x, y), across),
    ease(y - top),
  );
}

/** The halves of one hash are the slope's two parts, each from -1 to 1. */
function slopeFrom(salt: number, column: number, row: number, x: number, y: number): number {
  const bits = scramble(scramble(salt + column) + row) | 0;
  return (((bits << 16) >> 16) * (x - column) + (bits >> 16) * (y - row)) / 32768;
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}
