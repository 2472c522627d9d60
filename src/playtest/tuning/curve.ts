// The win rate along the line. No formula is assumed for the whole of it, since a game's curve may have a floor, a cliff
// or a hump. Isotonic regression gives its shape, and a logistic curve is fitted only close to a wanted rate.
import { clamp } from "../../core/maths.js";
import { sum } from "../statistics.js";
import { devianceOf, fitIsotonic, fitLogistic, logit, type Sample } from "./regression.js";

/**
 * How the win rate changes as the varied options move from their first values to their second.
 *
 * "flat" means that no change could be told from chance. With "not monotonic", several settings may give the wanted
 * rate, and `tune` returns the first.
 */
export type Trend = "rising" | "falling" | "flat" | "not monotonic";

/** A part of the line over which the rate only rises, or only falls. */
interface Stretch {
  readonly samples: readonly Sample[];
  /** 1 if it rises, and -1 if it falls. */
  readonly direction: number;
  /** The fitted rate of each sample. */
  readonly rates: readonly number[];
}

export interface Curve {
  readonly trend: Trend;
  /** Each after the first begins with the last sample of the one before, where the rate turns. */
  readonly stretches: readonly Stretch[];
  /** Whether there are signs of a turn that are too weak to go by. */
  readonly isInDoubt: boolean;
}

/** By how much a shape must lower the deviance. Chance alone does that much about once in 100 curves, or in 10 for a doubt. */
const EVIDENCE = { trend: 14, turn: 13, doubt: 6 };
/**
 * The logistic curve is fitted to the samples whose rate is within this many standard errors of the wanted one, and the
 * next on each side. So it takes in less of the line as runs are added, and a floor or a ceiling soon stops bending it.
 */
const NEAR = 2;

export function fitCurve(samples: readonly Sample[]): Curve {
  const monotonic = bestOf([1, -1].map((direction) => [stretchOf(samples, direction)]));
  const turns = samples
    .slice(1, -1)
    .flatMap((_, i) =>
      [1, -1].map((direction) => [
        stretchOf(samples.slice(0, i + 2), direction),
        stretchOf(samples.slice(i + 1), -direction),
      ]),
    );
  const turning = bestOf([monotonic, ...turns]);
  const gain = misfitOf(monotonic) - misfitOf(turning);
  if (gain > EVIDENCE.turn) {
    const parts = turning.map((stretch) => fitCurve(stretch.samples));
    const stretches = parts.flatMap((part) => part.stretches);
    return { trend: "not monotonic", stretches, isInDoubt: parts.some((part) => part.isInDoubt) };
  }
  const mean = sum(samples.map(({ won }) => won)) / sum(samples.map(({ runs }) => runs));
  const isFlat =
    devianceOf(
      samples,
      samples.map(() => mean),
    ) -
      misfitOf(monotonic) <=
    EVIDENCE.trend;
  const trend = isFlat ? "flat" : monotonic[0].direction > 0 ? "rising" : "falling";
  return { trend, stretches: monotonic, isInDoubt: gain > EVIDENCE.doubt };
}

function stretchOf(samples: readonly Sample[], direction: number): Stretch {
  return { samples, direction, rates: fitIsotonic(samples, direction) };
}

/** The sample at which two stretches meet counts once. */
function misfitOf(stretches: readonly Stretch[]): number {
  return stretches.reduce(
    (total, { samples, rates }, i) => total + devianceOf(samples.slice(i), rates.slice(i)),
    0,
  );
}

function bestOf(shapes: readonly Stretch[][]): Stretch[] {
  return shapes.reduce((best, shape) => (misfitOf(shape) < misfitOf(best) ? shape : best));
}

/** Where the curve meets a rate or, if it never does, comes nearest to it. */
export interface Crossing {
  /** It may be between two places. */
  readonly at: number;
  readonly isMet: boolean;
}

/** Of several crossings, it gives the first. */
export function crossingOf({ stretches }: Curve, target: number): Crossing {
  const gapOf = ({ rates }: Stretch): number =>
    Math.abs(clamp(target, Math.min(...rates), Math.max(...rates)) - target);
  const stretch = stretches.reduce((best, each) => (gapOf(each) < gapOf(best) ? each : best));
  const { samples, rates, direction } = stretch;
  // In standard errors of all the runs that were pooled to one rate. Along a stretch, it goes from below 0 to above it.
  const pools = new Map<number, number>();
  rates.forEach((rate, i) => pools.set(rate, (pools.get(rate) ?? 0) + samples[i].runs));
  const excesses = rates.map(
    (rate) => direction * (rate - target) * Math.sqrt(pools.get(rate)! / (target * (1 - target))),
  );
  if (gapOf(stretch) > 0) return { at: samples.at(excesses[0] > 0 ? 0 : -1)!.at, isMet: false };
  const first = Math.max(
    0,
    excesses.findLastIndex((excess) => excess < -NEAR),
  );
  const beyond = excesses.findIndex((excess) => excess > NEAR);
  const near = samples.slice(first, beyond < 0 ? undefined : beyond + 1);
  if (near.length < 2) return { at: near[0].at, isMet: true };
  const { level, slope } = fitLogistic(near);
  const at =
    direction * slope > 0
      ? (logit(target) - level) / slope
      : samples[excesses.findIndex((excess) => excess >= 0)].at;
  return { at: clamp(at, near[0].at, near.at(-1)!.at), isMet: true };
}
