// Two ways to fit a win rate to counts of wins.
import { exp, log } from "../../core/maths.js";

/** The runs that were played at one place on the line. Lists of them are in the line's order. */
export interface Sample {
  readonly at: number;
  runs: number;
  won: number;
}

/**
 * Isotonic regression, by pooling adjacent violators: the likeliest rate for each sample, if the rate never falls
 * along the list or, with a `direction` of -1, never rises.
 */
export function fitIsotonic(samples: readonly Sample[], direction: number): number[] {
  const pools: { runs: number; won: number; size: number }[] = [];
  for (const { runs, won } of samples) {
    const pool = { runs, won, size: 1 };
    for (
      let last;
      (last = pools.at(-1)) && direction * (last.won / last.runs - pool.won / pool.runs) > 0;
      pools.pop()
    ) {
      pool.runs += last.runs;
      pool.won += last.won;
      pool.size += last.size;
    }
    pools.push(pool);
  }
  return pools.flatMap(({ runs, won, size }) => Array<number>(size).fill(won / runs));
}

/** Minus twice the log-likelihood of the samples at these rates. Less is a better fit. */
export function devianceOf(samples: readonly Sample[], rates: readonly number[]): number {
  const term = (count: number, chance: number): number => (count === 0 ? 0 : -2 * count * log(chance));
  return samples.reduce(
    (sum, { runs, won }, i) => sum + term(won, rates[i]) + term(runs - won, 1 - rates[i]),
    0,
  );
}

export function logit(rate: number): number {
  return log(rate / (1 - rate));
}

const NEWTON_STEPS = 25;
/** Each sample is given this share of a run that is half won, so that the fit is finite when all end alike. */
const PRIOR_RUNS = 0.5;

/** Logistic regression: the log-odds of a win are `level` + `slope` × the place. It needs two samples or more. */
export function fitLogistic(samples: readonly Sample[]): { level: number; slope: number } {
  const [first, span] = [samples[0].at, samples.at(-1)!.at - samples[0].at];
  let [level, slope] = [0, 0];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let [error, moment, weights, weightedX, weightedXX] = [0, 0, 0, 0, 0];
    for (const { at, runs, won } of samples) {
      const x = (at - first) / span;
      const rate = 1 / (1 + exp(-level - slope * x));
      const surplus = won + PRIOR_RUNS / 2 - (runs + PRIOR_RUNS) * rate;
      const weight = (runs + PRIOR_RUNS) * rate * (1 - rate);
      error += surplus;
      moment += surplus * x;
      weights += weight;
      weightedX += weight * x;
      weightedXX += weight * x * x;
    }
    const determinant = weights * weightedXX - weightedX * weightedX;
    level += (weightedXX * error - weightedX * moment) / determinant;
    slope += (weights * moment - weightedX * error) / determinant;
  }
  return { level: level - (slope * first) / span, slope: slope / span };
}
