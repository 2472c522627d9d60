import type { Options } from "../core/options.js";

/** The numeric options that `playtest` takes. */
export const PLAYTEST_OPTIONS = {
  runs: {
    default: 100,
    min: 1,
    max: 1_000_000,
    unit: "",
    whole: true,
    about: "How many runs to play, of each setting.",
  },
  seed: {
    default: 1,
    min: 0,
    max: Number.MAX_SAFE_INTEGER,
    unit: "",
    whole: true,
    about: "The seed of the first run. Each later run takes the next.",
  },
} as const satisfies Options;

/** The name of the bot that plays when no bot is named. */
export const DEFAULT_BOT = "skilled";

/** A run that has not ended after this much game time is cut off as a "timeout". */
export const LONGEST_RUN_SECONDS = 3600;
