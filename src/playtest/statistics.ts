/** The minimum, median, mean and maximum of some numbers. */
export interface Spread {
  readonly min: number;
  readonly median: number;
  readonly mean: number;
  readonly max: number;
}

/** A 95% confidence interval for a win rate, by Wilson's method. Both ends are from 0 to 1. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959963984540054;

/** From how often each value came up, which takes no more room for a million runs than there are lengths of run. */
export function spreadOf(counts: ReadonlyMap<number, number>): Spread {
  const sorted = [...counts].sort(([a], [b]) => a - b);
  const size = sum(sorted.map(([, count]) => count));
  const ranked = (rank: number): number => sorted.find(([, count]) => (rank -= count) < 0)![0];
  const middle = (size - 1) / 2;
  return {
    min: ranked(0),
    median: (ranked(Math.floor(middle)) + ranked(Math.ceil(middle))) / 2,
    mean: sum(sorted.map(([value, count]) => value * count)) / size,
    max: ranked(size - 1),
  };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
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
