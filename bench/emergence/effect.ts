import type { Experiment } from "./experiments.js";

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.96;

/** Means over the seeds, and the 95% interval of the difference between the two. */
export interface Effect {
  readonly with: number;
  readonly without: number;
  readonly low: number;
  readonly high: number;
}

export function measureEffect({ measure }: Experiment, firstSeed: number, count: number): Effect {
  const [treated, control] = [true, false].map((hasCause) =>
    Array.from({ length: count }, (_, i) => measure(firstSeed + i, hasCause)),
  );
  const differences = treated.map((value, i) => value - control[i]);
  const difference = mean(differences);
  const margin = Z * Math.sqrt(mean(differences.map((each) => (each - difference) ** 2)) / (count - 1));
  return { with: mean(treated), without: mean(control), low: difference - margin, high: difference + margin };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
