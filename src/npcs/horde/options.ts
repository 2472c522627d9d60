import type { Options, Settings } from "../../core/options.js";
import { LONGEST_FRAME } from "../../core/stepper.js";
import { LONGEST_RANGE } from "../../space/bits/disc.js";

/** Fear is kept in a byte. */
export const MOST_FEAR = 255;
const AWARENESS_RANGE = { min: 0, max: LONGEST_RANGE, unit: "cells", whole: true };

/** The options of `createHorde`. */
export const HORDE_OPTIONS = {
  ticksPerSecond: {
    default: 8,
    min: 0.1,
    max: 1000,
    unit: "per second",
    about: "How often everybody decides, and takes a step of one cell.",
  },
  zombieRange: {
    ...AWARENESS_RANGE,
    default: 8,
    about: "How far a zombie senses, all round and through rock.",
  },
  survivorRange: {
    ...AWARENESS_RANGE,
    default: 5,
    about: "How far a survivor senses. It spots zombies only in the 90° ahead of it.",
  },
  mostFear: {
    default: 10,
    min: 1,
    max: MOST_FEAR,
    unit: "ticks",
    whole: true,
    about: "The longest that one fright keeps a survivor fleeing.",
  },
  loseInterest: {
    default: 0.02,
    min: 0,
    max: 1,
    unit: "per tick",
    about: "The chance that a survivor forgets the safe place that it is heading for.",
  },
  keepHeading: {
    default: 0.5,
    min: 0,
    max: 1,
    unit: "per tick",
    about: "The chance that a wandering survivor goes straight on.",
  },
  boardRange: {
    default: 1,
    min: 0,
    max: LONGEST_RANGE,
    unit: "cells",
    about: "How near the vehicle a survivor is taken aboard.",
  },
  groans: { default: false, about: "Whether a zombie that has a target groans, which draws others." },
  screams: {
    default: false,
    about: "Whether a survivor who sees a zombie screams, which scares others off.",
  },
  pointing: {
    default: false,
    about: "Whether a survivor who sees the way to safety points it out to others.",
  },
  longestFrame: LONGEST_FRAME,
} satisfies Options;

/** A value for each option in `HORDE_OPTIONS`. */
export type HordeOptions = Settings<typeof HORDE_OPTIONS>;

const { ticksPerSecond: _fixed, ...TUNABLE } = HORDE_OPTIONS;

/** The options that `tuneHorde` can change: all of `HORDE_OPTIONS` except `ticksPerSecond`. */
export const HORDE_TUNING = TUNABLE satisfies Options;
/** A value for each option in `HORDE_TUNING`. */
export type HordeTuning = Settings<typeof HORDE_TUNING>;
