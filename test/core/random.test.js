import { createRandom, randomBetween, randomFloat, randomIndex, randomNormal, randomWeighted } from "earshot";
import { expect, test } from "vitest";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Pearson's test over 100 equal bins. With 99 degrees of freedom, 999 in 1,000 fall within these bounds. */
function expectUniform(bins) {
  const counts = Array(100).fill(0);
  for (const bin of bins) counts[bin]++;
  const expected = bins.length / 100;
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(counts).toHaveLength(100);
  expect(chiSquare).toBeGreaterThan(59);
  expect(chiSquare).toBeLessThan(152);
}
const digit = (random) => randomIndex(random, 10);

test("draws are uniform in their high bits, their low bits and in pairs", () => {
  const random = createRandom(1);
  expectUniform(times(100_000, () => randomIndex(random, 100)));
  expectUniform(times(100_000, () => (randomFloat(random) * 2 ** 32) % 100));
  expectUniform(times(100_000, () => digit(random) * 10 + digit(random)));
  expectUniform(times(100_000, () => Math.floor(randomBetween(random, -30, 70)) + 30));
});

test("consecutive seeds, and streams of one seed, start unalike", () => {
  const pair = (a, b) => digit(a) * 10 + digit(b);
  expectUniform(times(20_000, (seed) => randomIndex(createRandom(seed), 100)));
  expectUniform(times(20_000, (i) => pair(createRandom(2 * i), createRandom(2 * i + 1))));
  expectUniform(times(20_000, (seed) => pair(createRandom(seed, "guard 1"), createRandom(seed, "guard 2"))));
});

test("negative, fractional and huge seeds each give their own run", () => {
  const seeds = [0, 1, -1, 0.5, 1.5, 2 ** 32, 2 ** 32 + 1, 1e300];
  expect(new Set(seeds.map((seed) => randomFloat(createRandom(seed)))).size).toBe(seeds.length);
  expect(() => createRandom(NaN)).toThrow(/seed must be a finite number/);
});

test("a generator that has been through JSON continues the same", () => {
  const random = createRandom(7);
  times(10, () => randomFloat(random));
  const copy = JSON.parse(JSON.stringify(random));
  expect(times(50, () => randomFloat(copy))).toEqual(times(50, () => randomFloat(random)));
});

test("normal draws have the mean, the variance and the tails of a bell curve", () => {
  const random = createRandom(2);
  const draws = times(100_000, () => randomNormal(random));
  expect(Math.abs(mean(draws))).toBeLessThan(0.01);
  expect(Math.abs(mean(draws.map((x) => x * x)) - 1)).toBeLessThan(0.02);
  expect(mean(draws.map((x) => Number(Math.abs(x) > 1.96)))).toBeCloseTo(0.05, 2);
});

test("weighted draws follow their weights, and never pick one of zero or less", () => {
  const random = createRandom(3);
  const draws = times(100_000, () => randomWeighted(random, [0, 1, -5, 3, 0]));
  expect(new Set(draws)).toEqual(new Set([1, 3]));
  expect(mean(draws.map((drawn) => Number(drawn === 3)))).toBeCloseTo(0.75, 2);
  expect([randomWeighted(random, [0, 0]), randomWeighted(random, [])]).toEqual([-1, -1]);
  expect(() => randomWeighted(random, [1, NaN])).toThrow(/weight must be a finite number/);
});
