// The language lets each engine round Math.exp, Math.sin and the like its own way, and one differing
// bit is enough to part two runs. These use only arithmetic and sqrt, which are the same everywhere.

// Constants split in two, so that multiplying the short high part by a whole number is exact.
const LN2_HIGH = 2977044471 / 4294967296;
const LN2_LOW = 1.9082149292705877e-10;
const QUARTER_TURN_HIGH = 6746518852 / 4294967296;
const QUARTER_TURN_LOW = 6.077100506506192e-11;

/** The coefficients of the arctangent's series, last first. */
const ATAN_TERMS = [1 / 21, 1 / 19, 1 / 17, 1 / 15, 1 / 13, 1 / 11, 1 / 9, 1 / 7, 1 / 5, 1 / 3, 1];

export const FULL_TURN = 2 * Math.PI;
/** Beyond this many radians, the split quarter turn is no longer exact. */
const LARGEST_EXACT_ANGLE = 1e6;

/** Limits a value to the range from `min` to `max`. */
export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** Interpolates linearly: a `share` of 0 gives `from`, and 1 gives `to`. */
export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Like `Math.hypot`, but the same on every engine. The relative error is under 1e-14. It overflows above 1e154. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Like `Math.exp`, but the same on every engine. The relative error is under 1e-15. */
export function exp(x: number): number {
  if (!(x < 710)) return x * Infinity;
  if (x < -746) return 0;
  const twos = Math.round(x * Math.LOG2E);
  const rest = x - twos * LN2_HIGH - twos * LN2_LOW;
  let series = 1;
  for (let n = 13; n > 0; n--) series = 1 + (series * rest) / n;
  // In two halves, because 2 to the 1024th is not a double although the result may be.
  const half = twos >> 1;
  return series * wholePower(2, half) * wholePower(2, twos - half);
}

/** Like `Math.log`, but the same on every engine. The relative error is under 1e-15. */
export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (!(x > 0)) return NaN;
  if (x === Infinity) return x;
  let twos = 0;
  for (; x > Math.SQRT2; x /= 2) twos++;
  for (; x < Math.SQRT1_2; x *= 2) twos--;
  const ratio = (x - 1) / (x + 1);
  let series = 0;
  for (let n = 23; n > 0; n -= 2) series = 1 / n + series * ratio * ratio;
  return twos * LN2_HIGH + (twos * LN2_LOW + 2 * ratio * series);
}

/**
 * Like `Math.pow`, but the same on every engine. The relative error is under 1e-14 for bases from 0.01 to 50, with
 * exponents up to ±6 or whole exponents up to ±20.
 */
export function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base));
}

function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (let n = Math.abs(exponent); n > 0; n = Math.floor(n / 2), base *= base) {
    if (n % 2 === 1) result *= base;
  }
  return exponent < 0 ? 1 / result : result;
}

/**
 * Like `Math.sin`, but the same on every engine. The error is under 1e-15 within ±1,000,000 radians, and grows beyond
 * that.
 */
export function sin(angle: number): number {
  return shiftedSine(angle, 0);
}

/** Like `Math.cos`, but the same on every engine. It is as accurate as `sin`. */
export function cos(angle: number): number {
  return shiftedSine(angle, 1);
}

function shiftedSine(angle: number, extraQuarters: number): number {
  if (Math.abs(angle) > LARGEST_EXACT_ANGLE) angle %= FULL_TURN;
  const quarters = Math.round(angle / (Math.PI / 2));
  const rest = angle - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_LOW;
  const quadrant = (quarters + extraQuarters) & 3;
  const isCosine = (quadrant & 1) === 1;
  let series = 1;
  for (let n = isCosine ? 16 : 17; n > 1; n -= 2) series = 1 - (series * rest * rest) / (n * (n - 1));
  const value = isCosine ? series : series * rest;
  return quadrant < 2 ? value : -value;
}

/**
 * Like `Math.atan2`, but the same on every engine. The relative error is under 1e-14. It returns 0 for the zero vector.
 */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const run = Math.abs(x);
  const rise = Math.abs(y);
  const acute =
    rise > run ? Math.PI / 2 - atanUpToOne(run / rise) : atanUpToOne(rise === run ? 1 : rise / run);
  const upper = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -upper : upper;
}

function atanUpToOne(slope: number): number {
  // Halving the angle twice makes the series short.
  slope /= 1 + Math.sqrt(1 + slope * slope);
  slope /= 1 + Math.sqrt(1 + slope * slope);
  let series = 0;
  for (let i = 0; i < ATAN_TERMS.length; i++) series = ATAN_TERMS[i] - series * slope * slope;
  return 4 * slope * series;
}
