// Response curves turn a measurement, in its own units, into a score from 0 to 1.
import { checkNumber } from "./checks.js";
import { refuse } from "./input-error.js";
import { clamp, exp, pow } from "./maths.js";

export type Curve = (measurement: number) => number;

/** 0 at `zeroAt` and 1 at `oneAt`, straight between and level beyond. It falls if `oneAt` is the lower. */
export function linearCurve(zeroAt: number, oneAt: number): Curve {
  checkNumber("zeroAt", zeroAt);
  checkNumber("oneAt", oneAt);
  if (zeroAt === oneAt) refuse("oneAt", "other than zeroAt (for a jump, use stepCurve)", oneAt);
  return (measurement) => clamp((measurement - zeroAt) / (oneAt - zeroAt), 0, 1);
}

/** Between the same ends, but slow to start with an exponent above 1, and quick with one below. */
export function powerCurve(zeroAt: number, oneAt: number, exponent: number): Curve {
  checkPositive("exponent", exponent);
  const straight = linearCurve(zeroAt, oneAt);
  return (measurement) => pow(straight(measurement), exponent);
}

/** An S through one half at `middle`, mostly within `width` of it. It falls if `width` is negative. */
export function logisticCurve(middle: number, width: number): Curve {
  checkNumber("middle", middle);
  checkNumber("width", width);
  if (width === 0) refuse("width", "other than 0 (for a jump, use stepCurve)", width);
  return (measurement) => 1 / (1 + exp((4 * (middle - measurement)) / width));
}

/** 1 at `best`, and one half at `width` to either side. */
export function bellCurve(best: number, width: number): Curve {
  checkNumber("best", best);
  checkPositive("width", width);
  return (measurement) => {
    const off = (measurement - best) / width;
    return exp(-Math.LN2 * off * off);
  };
}

/** 0 below `threshold`, and 1 from there on. */
export function stepCurve(threshold: number): Curve {
  checkNumber("threshold", threshold);
  return (measurement) => (Number.isNaN(measurement) ? NaN : Number(measurement >= threshold));
}

function checkPositive(name: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) refuse(name, "a finite number above 0", value);
}
