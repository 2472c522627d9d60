import { InputError } from "earshot";
import { tune } from "earshot/playtest";
import { expect, test } from "vitest";
import { CURVES, gameWith } from "./known-curves.js";

const vary = { x: [0, 10] };
const half = (curve, more) => tune(gameWith(curve), { vary, winRates: [0.5], ...more });

test.each(Object.keys(CURVES).flatMap((name) => [0.3, 0.5, 0.75].map((target) => [name, target])))(
  "on a curve that is %s, a rate of %d is found to within 5 points in 9 tries of 10",
  (name, target) => {
    const tries = Array.from({ length: 30 }, (_, i) =>
      half(CURVES[name], { winRates: [target], seed: 1000 * i }),
    );
    const errors = tries.map(({ results }) => Math.abs(CURVES[name](results[0].settings) - target));
    expect(errors.filter((error) => error <= 0.05).length).toBeGreaterThanOrEqual(27);
    expect(Math.max(...tries.map(({ runs }) => runs))).toBeLessThanOrEqual(1000);
  },
);

test("the figures are those of the last runs, at the answer, and no seed is played twice", () => {
  const played = [];
  const { results, runs, trend } = half(CURVES.logistic, { seed: 40, onRun: (run) => played.push(run) });
  const [{ settings, winRate, winInterval, runs: fresh, status }] = results;
  const last = played.slice(-fresh);
  expect([runs, fresh, trend, status]).toEqual([played.length, 300, "falling", "found"]);
  expect(played.map(({ seed }) => seed)).toEqual(played.map((_, i) => 40 + i));
  expect(new Set(last.map((run) => run.settings.x))).toEqual(new Set([settings.x]));
  expect(last.filter(({ outcome }) => outcome === "won").length / fresh).toBe(winRate);
  expect(winInterval.high - winInterval.low).toBeCloseTo(0.11, 2);
});

test("most of the search is played near the answer", () => {
  const { curve } = half(CURVES.logistic);
  const near = curve.filter(({ settings }) => Math.abs(settings.x - 6) < 1);
  expect(near.reduce((sum, { runs }) => sum + runs, 0)).toBeGreaterThan(500);
});

test("several options move together, either way, and several rates give presets", () => {
  const curve = ({ x, y, count }) => (10 - x + y + count) / 30;
  const { results } = half(curve, {
    vary: { x: [0, 10], y: [10, 0], count: [8, 2] },
    winRates: [0.8, 0.5, 0.2],
  });
  expect(results.map(({ target }) => target)).toEqual([0.8, 0.5, 0.2]);
  for (const { target, settings } of results) {
    expect(Math.abs(curve(settings) - target)).toBeLessThan(0.05);
    expect(settings.x + settings.y).toBeCloseTo(10, 1);
    expect(Math.abs(settings.count - (8 - 0.6 * settings.x))).toBeLessThan(0.51);
    expect(Number.isInteger(settings.count)).toBe(true);
  }
});

test("a rate out of range is said to be, with the nearest end, and takes fewer runs", () => {
  const { results, runs } = half(({ x }) => 0.05 + 0.02 * x);
  expect(results[0]).toMatchObject({ status: "out of range", settings: { x: 10 } });
  expect(runs).toBeLessThan(1000);
});

test("a hump is said not to be monotonic, and its rate is still found", () => {
  const hump = ({ x }) => 0.15 + 0.7 * Math.exp(-((x - 5) ** 2) / 6);
  const { results, trend } = half(hump);
  expect(trend).toBe("not monotonic");
  expect(Math.abs(hump(results[0].settings) - 0.5)).toBeLessThan(0.05);
});

test("an option with no effect is said to have none", () => {
  expect(half(() => 0.8)).toMatchObject({ trend: "flat", results: [{ status: "out of range" }] });
});

test("a rate between two whole numbers gives the nearer", () => {
  const { results } = half(({ count }) => (count < 4 ? 0.1 : 0.65), { vary: { count: [0, 10] } });
  expect(results[0]).toMatchObject({ status: "jump", settings: { count: 4 } });
});

test("a range of two whole numbers, and the least number of runs, both work", () => {
  const { results, runs } = half(({ count }) => count / 2, { vary: { count: [0, 1] }, runs: 100 });
  expect(results[0].settings).toEqual({ count: 1 });
  expect(runs).toBeLessThanOrEqual(100);
});

test.each([
  [{ vary: {} }, /Nothing is varied/],
  [{ vary: { z: [0, 1] } }, /"z"/],
  [{ vary: { x: [0, 11] } }, /x must be a number from 0 to 10/],
  [{ vary: { x: [3, 3] } }, /starts and ends at 3/],
  [{ vary: { x: [3] } }, /two numbers/],
  [{ vary: { loud: [0, 1] } }, /loud is not a number/],
  [{ settings: { x: 1 } }, /both set and varied/],
  [{ winRates: [50] }, /winRates\[0\]/],
  [{ winRates: [] }, /0 win rates/],
  [{ runs: 5 }, /runs must be/],
  [{ winRate: 0.5 }, /winRates/],
])("%j is refused", (spec, message) => {
  expect(() => half(CURVES.linear, spec)).toThrow(InputError);
  expect(() => half(CURVES.linear, spec)).toThrow(message);
});
