import type { Options, Settings } from "../core/options.js";
import type { Sighting } from "../core/percept.js";

/** How fast an awareness meter fills and empties. */
export const AWARENESS_OPTIONS = {
  noticeSeconds: {
    default: 0.5,
    min: 0,
    max: 600,
    unit: "seconds",
    about:
      "How long a target in plain view close by takes to fill the meter. At the end of the range it takes four times as long.",
  },
  holdSeconds: {
    default: 1,
    min: 0,
    max: 600,
    unit: "seconds",
    about: "How long the meter holds after the last sight or sound.",
  },
  forgetSeconds: {
    default: 8,
    min: 0.01,
    max: 3600,
    unit: "seconds",
    about: "How long a full meter then takes to empty.",
  },
} satisfies Options;

/** A value for each of `AWARENESS_OPTIONS`. */
export type Awareness = Settings<typeof AWARENESS_OPTIONS>;

/**
 * A detection meter: how sure an NPC is that somebody is there.
 *
 * With a target in view, it rises by clarity ÷ `noticeSeconds` a second. Within arm's reach it rises four times as
 * fast, and a touch fills it at once. Otherwise it holds for `holdSeconds`, and then empties over `forgetSeconds`.
 *
 * A guard has one meter for each target, and one for noises, which each noise raises by its kind's `alarm`. The noise
 * meter gives a head start to anybody whom the guard then sees. Only a sighting at full awareness starts a chase.
 */
export interface Meter {
  /** From 0 to 1. */
  level: number;
  /** Seconds until it starts to fall. */
  hold: number;
}

/** Creates an awareness meter, which is empty unless you give a `level`. */
export function createMeter(level = 0): Meter {
  return { level, hold: 0 };
}

/** Somebody in front and within arm's reach is noticed this many times faster. */
const WITHIN_REACH = 4;

/** A sudden rise, as from a sound. */
export function raiseMeter(meter: Meter, amount: number, options: Awareness): void {
  meter.level = Math.min(1, meter.level + amount);
  meter.hold = options.holdSeconds;
}

/**
 * Advances a meter by `dt` seconds. It rises in proportion to `stimulus`, where 1 is a plain view. With a stimulus of
 * 0, it falls.
 */
export function stepMeter(meter: Meter, stimulus: number, dt: number, options: Awareness): void {
  if (stimulus > 0)
    raiseMeter(meter, options.noticeSeconds > 0 ? (stimulus * dt) / options.noticeSeconds : 1, options);
  else if (meter.hold > 0) meter.hold = Math.max(0, meter.hold - dt);
  else meter.level = Math.max(0, meter.level - dt / options.forgetSeconds);
}

/**
 * Advances a meter by `dt` seconds with somebody in view. `suspicion` is 0 for somebody who belongs and 1 for an
 * intruder. Each step of a touch adds `suspicion` to the meter. `sharpness` multiplies only how fast sight fills it.
 */
export function stepMeterBySight(
  meter: Meter,
  { clarity, closeness }: Sighting,
  dt: number,
  options: Awareness,
  suspicion = 1,
  sharpness = 1,
): void {
  stepMeter(meter, clarity * suspicion * sharpness * (closeness ? WITHIN_REACH : 1), dt, options);
  if (closeness === "touch") raiseMeter(meter, suspicion, options);
}
