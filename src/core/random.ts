import { checkNumber } from "./checks.js";
import { hashText } from "./hash.js";
import { cos, FULL_TURN, lerp, log } from "./maths.js";

/** The state of a small fast chaotic generator (sfc32), as plain data. */
export interface Random {
  a: number;
  b: number;
  c: number;
  count: number;
}

/**
 * Creates a seeded random generator, which is plain data and can be saved. The seed is hashed, so seeds 1, 2 and 3 are
 * unrelated. So are two `stream` names with the same seed.
 */
export function createRandom(seed: number, stream = ""): Random {
  checkNumber("seed", seed);
  // Hashed, or consecutive seeds would start alike.
  const key = `${seed}/${stream}`;
  return { a: hashText(key, 1), b: hashText(key, 2), c: hashText(key, 3), count: 1 };
}

/** Returns a random number that is at least 0 and less than 1. */
export function randomFloat(random: Random): number {
  const { a, b, c, count } = random;
  const word = (a + b + count) | 0;
  random.a = b ^ (b >>> 9);
  random.b = (c + (c << 3)) | 0;
  random.c = (((c << 21) | (c >>> 11)) + word) | 0;
  random.count = (count + 1) | 0;
  return (word >>> 0) / 4294967296;
}

/** Returns a random number between `min` and `max`. */
export function randomBetween(random: Random, min: number, max: number): number {
  return lerp(min, max, randomFloat(random));
}

/** A whole number from 0 to `count` - 1. */
export function randomIndex(random: Random, count: number): number {
  return Math.floor(randomFloat(random) * count);
}

/** Normally distributed, with mean 0 and standard deviation 1. */
export function randomNormal(random: Random): number {
  return Math.sqrt(-2 * log(1 - randomFloat(random))) * cos(FULL_TURN * randomFloat(random));
}

/** An index, drawn in proportion to its weight, or -1 when no weight is above zero. */
export function randomWeighted(random: Random, weights: readonly number[]): number {
  for (const weight of weights) checkNumber("A weight", weight);
  let left = randomFloat(random) * weights.reduce((sum, weight) => sum + Math.max(0, weight), 0);
  let drawn = -1;
  for (let i = 0; i < weights.length && left >= 0; i++) {
    if (weights[i] > 0) [drawn, left] = [i, left - weights[i]];
  }
  return drawn;
}
