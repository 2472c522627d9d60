import { bellCurve, InputError, linearCurve, logisticCurve, powerCurve, stepCurve } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";

const within = (x) => Math.min(1, Math.max(0, x));

test.each([
  ["a rising line", linearCurve(2, 6), (x) => within((x - 2) / 4)],
  ["a falling line", linearCurve(6, 2), (x) => within((6 - x) / 4)],
  ["a square", powerCurve(0, 10, 2), (x) => within(x / 10) ** 2],
  ["a root", powerCurve(10, 0, 0.5), (x) => Math.sqrt(within(1 - x / 10))],
  ["a rising S", logisticCurve(3, 2), (x) => (1 + Math.tanh(x - 3)) / 2],
  ["a falling S", logisticCurve(3, -2), (x) => (1 - Math.tanh(x - 3)) / 2],
  ["a bell", bellCurve(3, 2), (x) => 0.5 ** (((x - 3) / 2) ** 2)],
  ["a step", stepCurve(3), (x) => (x < 3 ? 0 : 1)],
])("%s follows its formula out to infinity, and passes NaN on", (_, curve, formula) => {
  const spread = fc.sample(fc.noBias(fc.integer({ min: -2000, max: 2000 })), 200).map((n) => n / 100);
  for (const x of [...spread, 0, 3, 10, 1e300, -1e300, Infinity, -Infinity])
    expect(curve(x), `at ${x}`).toBeCloseTo(formula(x), 7);
  expect(curve(NaN)).toBeNaN();
});

test.each([
  [() => linearCurve(1, 1), /oneAt.*stepCurve/],
  [() => linearCurve(NaN, 1), /zeroAt/],
  [() => powerCurve(0, 1, 0), /exponent must be a finite number above 0/],
  [() => logisticCurve(0, 0), /width/],
  [() => bellCurve(0, -1), /width must be a finite number above 0/],
  [() => stepCurve(), /threshold/],
])("bad curve %# is refused by name", (attempt, message) => {
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});
