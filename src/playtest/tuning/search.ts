// Chooses each batch of runs from the results of those before. It surveys the whole line, then plays where the fitted
// curve meets each wanted rate, and last confirms each answer. Every run has a seed of its own, and the batches do not
// depend on who plays them.
import type { Options, Settings } from "../../core/options.js";
import type { Outcome } from "../game.js";
import { wilsonInterval } from "../statistics.js";
import { type Crossing, crossingOf, fitCurve } from "./curve.js";
import type { TuningPlan } from "./plan.js";
import type { Sample } from "./regression.js";

/** One run to be played. */
export interface Trial {
  readonly seed: number;
  readonly bot: string;
  readonly settings: Settings<Options>;
  /** Where its outcome is counted. */
  readonly sample: Sample;
}

export interface Search {
  readonly plan: TuningPlan;
  /** By place on the line. The confirmations are not among them. */
  readonly samples: Map<number, Sample>;
  /** One for each target, once the search is over. */
  readonly confirmations: Sample[];
  /** How many runs have been handed out. */
  started: number;
}

/** Shares of the runs that one target is allowed. */
const SHARE = { survey: 0.15, batch: 0.025, confirmation: 0.3 };
const LEAST_BATCH = 8;
const SURVEY_PLACES = 9;
/**
 * A survey is repeated while the curve's shape is in doubt, or a rate seems to be out of range. Each is shifted by this
 * share of the gap between its places, so that it may find a hump which the others missed.
 */
const SURVEY_SHIFTS = [0, 0.5, 0.25];

export function createSearch(plan: TuningPlan): Search {
  return { plan, samples: new Map(), confirmations: [], started: 0 };
}

/** Give each trial's outcome to `addOutcome` before asking for the next batch. A run that failed is left out. */
export function* batchesOf(search: Search): Generator<Trial[]> {
  const { targets, size } = search.plan;
  const runsFor = (share: number): number => Math.floor((share * size) / targets.length);
  const left = (): number => size - targets.length * runsFor(SHARE.confirmation) - search.started;
  yield survey(search, runsFor(SHARE.survey), SURVEY_SHIFTS[0]);
  if (playedSamples(search).length === 0) return;
  for (let surveys = 1; left() >= targets.length;) {
    const curve = fitCurve(playedSamples(search));
    const crossings = targets.map((target) => crossingOf(curve, target));
    const open = crossings.filter((crossing, i) => !isOutOfRange(search, crossing, targets[i]));
    if (
      (curve.isInDoubt || open.length < targets.length) &&
      surveys < SURVEY_SHIFTS.length &&
      left() >= 2 * runsFor(SHARE.survey)
    ) {
      yield survey(search, runsFor(SHARE.survey), SURVEY_SHIFTS[surveys++]);
    } else if (open.length === 0) break;
    else {
      const runs = Math.min(Math.max(LEAST_BATCH, runsFor(SHARE.batch)), Math.floor(left() / open.length));
      yield open.flatMap(({ at }) => trialsAt(search, sampleNear(search, at), runs));
    }
  }
  for (const target of targets) search.confirmations.push({ at: answerFor(search, target), runs: 0, won: 0 });
  yield search.confirmations.flatMap((sample) => trialsAt(search, sample, runsFor(SHARE.confirmation)));
}

/** Shares out so many runs evenly along the line. */
function survey(search: Search, runs: number, shift: number): Trial[] {
  const last = search.plan.line.length - 1;
  const placeOf = (i: number): number =>
    Math.min(last, Math.round(((i + shift) * last) / (SURVEY_PLACES - 1)));
  const places = new Set(Array.from({ length: SURVEY_PLACES }, (_, i) => placeOf(i)));
  return [...places].flatMap((at) => trialsAt(search, sampleAt(search, at), Math.floor(runs / places.size)));
}

export function addOutcome({ sample }: Trial, outcome: Outcome): void {
  sample.runs++;
  if (outcome === "won") sample.won++;
}

export function playedSamples({ samples }: Search): Sample[] {
  return [...samples.values()].filter(({ runs }) => runs > 0).sort((a, b) => a.at - b.at);
}

/** The place on the line that best gives a rate, by the runs so far. There must have been one. */
export function answerFor(search: Search, target: number): number {
  const { at } = crossingOf(fitCurve(playedSamples(search)), target);
  const gap = ({ runs, won }: Sample): number => Math.abs(won / runs - target);
  const sides = jumpAt(search, at);
  return sides ? (gap(sides[0]) <= gap(sides[1]) ? sides[0] : sides[1]).at : Math.round(at);
}

/** The two places next to a crossing, if their rates clearly differ, as those of two whole numbers may. */
export function jumpAt({ samples }: Search, at: number): [Sample, Sample] | null {
  const [before, after] = [samples.get(Math.floor(at)), samples.get(Math.floor(at) + 1)];
  if (!before?.runs || !after?.runs) return null;
  const [a, b] = [before, after].map(({ won, runs }) => wilsonInterval(won, runs));
  return a.high < b.low || b.high < a.low ? [before, after] : null;
}

/** Whether the place that comes nearest to a rate misses it by twice its margin of error. */
function isOutOfRange(search: Search, { at, isMet }: Crossing, target: number): boolean {
  if (isMet) return false;
  const { won, runs } = sampleAt(search, at);
  const { low, high } = wilsonInterval(won, runs);
  return Math.abs(won / runs - target) > high - low;
}

/** Of the two places next to a crossing, the one that is further behind its share of their runs. The nearer has the larger share. */
function sampleNear(search: Search, at: number): Sample {
  const [before, after] = [sampleAt(search, Math.floor(at)), sampleAt(search, Math.ceil(at))];
  const share = at - before.at;
  return (after.runs + 1) * (1 - share) < (before.runs + 1) * share ? after : before;
}

function sampleAt({ samples }: Search, at: number): Sample {
  if (!samples.has(at)) samples.set(at, { at, runs: 0, won: 0 });
  return samples.get(at)!;
}

function trialsAt(search: Search, sample: Sample, count: number): Trial[] {
  const { seed, bot, settings, line } = search.plan;
  return Array.from({ length: count }, () => ({
    seed: seed + search.started++,
    bot,
    settings: { ...settings, ...line[sample.at] },
    sample,
  }));
}
