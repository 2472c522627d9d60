import {
  atan2,
  bearing,
  cos,
  distance,
  exp,
  hypot,
  log,
  pointAt,
  pow,
  sin,
  turnTowards,
  wrapAngle,
} from "earshot";
import { expect, test } from "vitest";

const spread = (min, max, count = 20_000) =>
  Array.from({ length: count }, (_, i) => min + ((max - min) * (i + 0.37)) / count);
const worst = (inputs, errorAt) => inputs.reduce((most, input) => Math.max(most, errorAt(input)), 0);
const relativeError = (ours, theirs) => (ours === theirs ? 0 : Math.abs(ours / theirs - 1));

test.each([
  ["exp", exp, [...spread(-708, 709.7), ...spread(-1, 1)]],
  ["log", log, [...spread(-744, 709).map(Math.exp), ...spread(0.5, 2), ...spread(1 - 1e-9, 1 + 1e-9)]],
])("%s is within 1e-15 of the engine's, relatively", (name, ours, inputs) => {
  expect(worst(inputs, (x) => relativeError(ours(x), Math[name](x)))).toBeLessThan(1e-15);
});

test.each([
  ["sin", sin],
  ["cos", cos],
])("%s is within 1e-15 of the engine's up to a million radians, and bounded beyond", (name, ours) => {
  const angles = [...spread(-7, 7), ...spread(-1e6, 1e6)];
  expect(worst(angles, (x) => Math.abs(ours(x) - Math[name](x)))).toBeLessThan(1e-15);
  expect(worst(spread(1e6, 1e9), (x) => Math.abs(ours(x) - Math[name](x)) / x)).toBeLessThan(1e-16);
  expect(worst(spread(14, 709).map(Math.exp), (x) => Math.abs(ours(x)))).toBeLessThanOrEqual(1);
});

test.each([
  ["atan2", atan2, spread(-9, 9, 200), spread(-7, 7, 200)],
  ["hypot", hypot, spread(-900, 900, 200), spread(-7, 7, 200)],
  ["pow", pow, spread(0.01, 50, 200), [...spread(-6, 6, 200), -20, -1, 0, 1, 2, 3, 20]],
])("%s is within 1e-14 of the engine's, relatively", (name, ours, firsts, seconds) => {
  const errorAt = (a) => worst(seconds, (b) => relativeError(ours(a, b), Math[name](a, b)));
  expect(worst(firsts, errorAt)).toBeLessThan(1e-14);
});

test("edge values give what the engine gives", () => {
  const unbounded = [NaN, Infinity, -Infinity];
  for (const x of [...unbounded, 0, 709.9, 710, -745, -746, -1e9]) expect(exp(x), `${x}`).toBe(Math.exp(x));
  for (const x of [...unbounded, 0, -0, 1, -1]) expect(log(x), `${x}`).toBe(Math.log(x));
  for (const x of [Number.MIN_VALUE, Number.MAX_VALUE]) expect(log(x)).toBeCloseTo(Math.log(x), 12);
  for (const x of [...unbounded, 0]) expect([sin(x), cos(x)]).toEqual([Math.sin(x), Math.cos(x)]);
  for (const base of [0, 1, 4, Infinity, NaN]) {
    for (const exponent of [...unbounded, 0, 3, -2, 2000]) {
      expect(pow(base, exponent), `${base}, ${exponent}`).toBe(base ** exponent);
    }
  }
  expect([pow(-2, 3), pow(-2, 0.5), pow(0, 0.5), pow(0, -0.5)]).toEqual([-8, NaN, 0, Infinity]);
  const sides = [0, 1, -1, 1e-300, 1e300, Infinity, -Infinity];
  for (const y of sides) for (const x of sides) expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 14);
  expect([atan2(NaN, 1), atan2(0, NaN)]).toEqual([NaN, NaN]);
});

test("wrapAngle keeps the direction and lands within a half turn", () => {
  const angles = spread(-100, 100, 2000);
  expect(worst(angles, (x) => Math.abs(wrapAngle(x) - Math.atan2(Math.sin(x), Math.cos(x))))).toBeLessThan(
    1e-13,
  );
});

test("turnTowards goes the short way round and does not overshoot", () => {
  expect(turnTowards(3, -3, 0.1)).toBeCloseTo(3.1, 12);
  expect(turnTowards(3, -3, 1)).toBeCloseTo(-3, 12);
  expect(turnTowards(0, -1, 0.25)).toBe(-0.25);
});

test("pointAt undoes bearing and distance, and a quarter turn is +y", () => {
  const [from, to] = [
    { x: 2, y: 7 },
    { x: -3.5, y: 1.25 },
  ];
  expect(distance(pointAt(from, bearing(from, to), distance(from, to)), to)).toBeLessThan(1e-14);
  expect(bearing(from, { x: 2, y: 8 })).toBe(Math.PI / 2);
});
