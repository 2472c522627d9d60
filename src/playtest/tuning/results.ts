// What a search has found, as plain data.
import { type Interval, sum, wilsonInterval } from "../statistics.js";
import type { Variant } from "../sweep.js";
import { crossingOf, fitCurve, type Trend } from "./curve.js";
import type { Sample } from "./regression.js";
import { answerFor, jumpAt, playedSamples, type Search } from "./search.js";

/**
 * With "out of range", no place on the line reaches the rate, and with "jump" it lies between two settings that have
 * none between them. The nearest setting is then given. "missed" means that the confirmation disagreed with the search.
 */
export type TuneStatus = "found" | "out of range" | "jump" | "missed" | "unconfirmed";

/** The runs at one setting. */
export interface TunePoint {
  /** The varied options alone. */
  readonly settings: Variant;
  readonly runs: number;
  readonly winRate: number;
  /** Where the true chance of winning lies, with 95% confidence. */
  readonly winInterval: Interval;
}

/** Its figures are those of the confirmation alone, whose seeds had no part in choosing the settings. */
export interface TuneResult extends TunePoint {
  readonly target: number;
  readonly status: TuneStatus;
}

export interface Tuned {
  /** One for each win rate, in the order given. */
  readonly results: readonly TuneResult[];
  /** How many were played in all. */
  readonly runs: number;
  readonly trend: Trend;
  /** What the search tried, in the line's order, with the rate of the fitted curve. */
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
