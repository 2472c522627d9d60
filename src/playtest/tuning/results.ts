// What a search has found, as plain data.
import { type Interval, sum, wilsonInterval } from "../statistics.js";
import type { Variant } from "../sweep.js";
import { crossingOf, fitCurve, type Trend } from "./curve.js";
import type { Sample } from "./regression.js";
import { answerFor, jumpAt, playedSamples, type Search } from "./search.js";

/**
 * Whether `tune` found settings for a win rate.
 *
 * - `"found"`: the confirmation agrees with the wanted rate.
 * - `"out of range"`: no setting in the range gives the rate. The nearest setting is returned.
 * - `"jump"`: the rate lies between two neighbouring settings. The nearer setting is returned.
 * - `"missed"`: the confirmation's whole interval is over 2.5 points from the rate. Chance alone causes this a few
 *   times in 100.
 * - `"unconfirmed"`: no confirmation was played, as when the search is stopped early. The settings are a guess, and the
 *   interval is 0 to 1.
 */
export type TuneStatus = "found" | "out of range" | "jump" | "missed" | "unconfirmed";

/** The win rate that `tune` measured at one setting. */
export interface TunePoint {
  /** The values of the varied options only. */
  readonly settings: Variant;
  /** How many runs were played at this setting. */
  readonly runs: number;
  /** The share of those runs that were won, from 0 to 1. */
  readonly winRate: number;
  /** The 95% confidence interval for the true win rate. */
  readonly winInterval: Interval;
}

/**
 * The settings that `tune` chose for one win rate. The figures come only from the confirmation runs, which had no part
 * in choosing the settings.
 */
export interface TuneResult extends TunePoint {
  /** The win rate that was asked for. */
  readonly target: number;
  readonly status: TuneStatus;
}

/** The result of `tune`: the settings for each win rate, and the curve that was measured. */
export interface Tuned {
  /** One result for each distinct win rate, in the order given. */
  readonly results: readonly TuneResult[];
  /** How many runs were played in total. */
  readonly runs: number;
  readonly trend: Trend;
  /** Each setting that the search tried, in order along the range. `fitted` is the fitted curve's win rate there. */
  readonly curve: readonly (TunePoint & { readonly fitted: number })[];
}

/** A confirmation disagrees if its whole interval is further than this from the wanted rate. */
const TOLERANCE = 0.025;

/** It may be asked at any time. There are no results until a run has ended. */
export function resultsOf(search: Search): Tuned {
  const { plan, confirmations } = search;
  const samples = playedSamples(search);
  if (samples.length === 0) return { results: [], runs: 0, trend: "flat", curve: [] };
  const curve = fitCurve(samples);
  const fitted = curve.stretches.flatMap(({ rates }, i) => rates.slice(i > 0 ? 1 : 0));
  const pointOf = ({ at, runs, won }: Sample): TunePoint => ({
    settings: plan.line[at],
    winRate: runs > 0 ? won / runs : 0,
    winInterval: wilsonInterval(won, runs),
    runs,
  });

  function statusOf(target: number, { winInterval: { low, high } }: TunePoint): TuneStatus {
    const miss = Math.max(low - target, target - high);
    const { at, isMet } = crossingOf(curve, target);
    if (miss <= 0) return "found";
    if (!isMet) return "out of range";
    if (jumpAt(search, at)) return "jump";
    return miss > TOLERANCE ? "missed" : "found";
  }

  const results = plan.targets.map((target, i): TuneResult => {
    const sample = confirmations.at(i);
    if (sample?.runs) return { target, ...pointOf(sample), status: statusOf(target, pointOf(sample)) };
    const settings = plan.line[answerFor(search, target)];
    return {
      target,
      settings,
      winRate: target,
      winInterval: { low: 0, high: 1 },
      runs: 0,
      status: "unconfirmed",
    };
  });
  return {
    results,
    runs: sum([...samples, ...confirmations].map(({ runs }) => runs)),
    trend: curve.trend,
    curve: samples.map((sample, i) => ({ ...pointOf(sample), fitted: fitted[i] })),
  };
}
