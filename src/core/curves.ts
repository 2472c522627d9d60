// Response curves turn a measurement, in its own units, into a score from 0 to 1.
import { checkNumber } from "./checks.js";
import { refuse } from "./input-error.js";
import { clamp, exp, pow } from "./maths.js";

/** A response curve, which turns a measurement into a score. The ready-made curves give scores from 0 to 1. */
export type Curve = (measurement: number) => number;

/**
 * A curve that is 0 at `zeroAt` and 1 at `oneAt`, straight between them and level beyond. It falls if `oneAt` is the
 * lower.
 */
export function linearCurve(zeroAt: number, oneAt: number): Curve {
  checkNumber("zeroAt", zeroAt);
  checkNumber("oneAt", oneAt);
  if (zeroAt === oneAt) refuse("oneAt", "other than zeroAt (for a jump, use stepCurve)", oneAt);
  return (measurement) => clamp((measurement - zeroAt) / (oneAt - zeroAt), 0, 1);
}

/**
 * A curve with the same ends as `linearCurve`. It starts slowly if the exponent is above 1, and quickly if it is below.
 */
export function powerCurve(zeroAt: number, oneAt: number, exponent: number): Curve {
  checkPositive("exponent", exponent);
  const straight = linearCurve(zeroAt, oneAt);
  return (measurement) => pow(straight(measurement), exponent);
}

/**
 * An S-shaped curve that is 0.5 at `middle`, and goes from 0.02 to 0.98 within `width` of it. It falls if `width` is
 * negative.
 */
export function logisticCurve(middle: number, width: number): Curve {
  checkNumber("middle", middle);
  checkNumber("width", width);
  if (width === 0) refuse("width", "other than 0 (for a jump, use stepCurve)", width);
  return (measurement) => 1 / (1 + exp((4 * (middle - measurement)) / width));
}

/** A curve that is 1 at `best`, and 0.5 at `width` to either side. */
export function bellCurve(best: number, width: number): Curve {
  checkNumber("best", best);
  checkPositive("width", width);
  return (measurement) => {
    const off = (measurement - best) / width;
    return exp(-Math.LN2 * off * off);
  };
}

/** A curve that is 0 below `threshold`, and 1 from there on. */
export function stepCurve(threshold: number): Curve {
  checkNumber("threshold", threshold);
  return (measurement) => (Number.isNaN(measurement) ? NaN : Number(measurement >= threshold));
}

function checkPositive(name: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) refuse(name, "a finite number above 0", value);
}
