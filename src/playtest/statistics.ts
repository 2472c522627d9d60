/** How some numbers are spread. */
export interface Spread {
  readonly min: number;
  readonly median: number;
  readonly mean: number;
  readonly max: number;
}

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959963984540054;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function spreadOf(values: readonly number[]): Spread {
  const sorted = Float64Array.from(values).sort();
  const last = sorted.length - 1;
  const median = (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2;
  return { min: sorted[0], median, mean: mean(values), max: sorted[last] };
}

/** The 95% interval for a chance. Unlike rate ± error, it is still honest when every run ends alike. */
export function wilsonInterval(successes: number, trials: number): Interval {
  const centre = successes + (Z * Z) / 2;
  const margin = Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4);
  const scale = trials + Z * Z;
  // The ends are set outright, or rounding could leave the rate outside its own interval.
  return {
    low: successes === 0 ? 0 : (centre - margin) / scale,
    high: successes === trials ? 1 : (centre + margin) / scale,
  };
}
