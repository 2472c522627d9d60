import { checkNumber, checkText } from "../core/checks.js";
import type { Options, Settings } from "../core/options.js";

export const FEAR_OPTIONS = {
  timidity: { default: 1, min: 0, max: 10, unit: "", about: "Multiplies every fright. At 0 it is fearless." },
  calmSeconds: {
    default: 60,
    min: 0.01,
    max: 86400,
    unit: "seconds",
    about: "How long a full meter of fear would take to empty.",
  },
  habituation: {
    default: 0.5,
    min: 0,
    max: 1,
    unit: "",
    about: "The share of its fright that a trick loses each time it is played.",
  },
  habitSeconds: {
    default: 90,
    min: 0.01,
    max: 86400,
    unit: "seconds",
    about: "How long a worn-out trick must rest to frighten fully again.",
  },
  paralysisSeconds: {
    default: 5,
    min: 0,
    max: 3600,
    unit: "seconds",
    about: "How long full fear paralyses. No fright prolongs it.",
  },
  lingeringFear: {
    default: 0.4,
    min: 0,
    max: 1,
    unit: "",
    about: "The fear that is left when paralysis ends.",
  },
} satisfies Options;

export type Nerves = Settings<typeof FEAR_OPTIONS>;

export interface Fear {
  /** From 0 to 1. */
  level: number;
  /** The seconds of paralysis left, or null. */
  paralysis: number | null;
  /** The tricks that it has lately met, each with the share of its fright that has worn off. */
  habits: { readonly trick: string; wear: number }[];
}

/** Frights that add up to 1 on paper must fill the meter, whatever the rounding. */
const FULL = 1 - 1e-9;
/** Nor may rounding add a step to paralysis. In seconds. */
const NO_TIME = 1e-9;

export function createFear(): Fear {
  return { level: 0, paralysis: null, habits: [] };
}

export function isParalysed({ paralysis }: Fear): boolean {
  return paralysis !== null;
}

/** The share of its fright that a trick still has. */
export function noveltyOf({ habits }: Fear, trick: string): number {
  return 1 - (habits.find((habit) => habit.trick === trick)?.wear ?? 0);
}

/** What a trick would add to its fear now, were there no top to the meter. */
export function frightFelt(fear: Fear, trick: string, fright: number, { timidity }: Nerves): number {
  return fright * noveltyOf(fear, trick) * timidity;
}

/** Plays a trick on it, and returns how far its fear rose. */
export function frighten(fear: Fear, trick: string, fright: number, nerves: Nerves): number {
  checkText("trick", trick);
  checkNumber("fright", fright, 0);
  const [before, novelty] = [fear.level, noveltyOf(fear, trick)];
  fear.level += frightFelt(fear, trick, fright, nerves);
  const others = fear.habits.filter((habit) => habit.trick !== trick);
  fear.habits = [...others, { trick, wear: 1 - novelty * (1 - nerves.habituation) }];
  if (fear.level >= FULL) {
    fear.level = 1;
    fear.paralysis ??= nerves.paralysisSeconds;
  }
  return fear.level - before;
}

/** Lets time pass: paralysis runs out, fear fades, and old tricks become new again. */
export function stepFear(fear: Fear, dt: number, nerves: Nerves): void {
  checkNumber("dt", dt, 0);
  const freeSeconds = dt - (fear.paralysis ?? 0);
  if (freeSeconds < -NO_TIME) fear.paralysis = -freeSeconds;
  else {
    const level = isParalysed(fear) ? nerves.lingeringFear : fear.level;
    fear.level = Math.max(0, level - Math.max(0, freeSeconds) / nerves.calmSeconds);
    fear.paralysis = null;
  }
  if (fear.habits.length === 0) return;
  for (const habit of fear.habits) habit.wear -= dt / nerves.habitSeconds;
  fear.habits = fear.habits.filter(({ wear }) => wear > 0);
}
