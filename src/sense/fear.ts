import { checkNumber, checkText } from "../core/checks.js";
import type { Options, Settings } from "../core/options.js";

/**
 * The options of a fear meter. Give them to a squad, a kind or one guard, or resolve them into `Nerves` for `frighten`
 * and `stepFear`. Each guard has its own fear, even when guards share a belief.
 */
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
    about: "The share of its effect that a kind of fright loses with each use.",
  },
  habitSeconds: {
    default: 90,
    min: 0.01,
    max: 86400,
    unit: "seconds",
    about: "How long a kind of fright takes to regain its full effect.",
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

/** How easily an NPC is frightened and how soon it calms down: a value for each of `FEAR_OPTIONS`. */
export type Nerves = Settings<typeof FEAR_OPTIONS>;

/** A fear meter, which rises with each fright and fades with time. It is plain data, and works for any NPC. */
export interface Fear {
  /** From 0 to 1. Reaching 1 starts paralysis. */
  level: number;
  /** The seconds of paralysis that are left, or null if the NPC is not paralysed. */
  paralysis: number | null;
  /** The kinds of fright that it has met recently. `wear` is the share of each one's effect that has worn off. */
  habits: { readonly trick: string; wear: number }[];
}

/** Frights that add up to 1 on paper must fill the meter, whatever the rounding. */
const FULL = 1 - 1e-9;
/** Nor may rounding add a step to paralysis. In seconds. */
const NO_TIME = 1e-9;

/** Creates an empty fear meter. Raise it with `frighten`, and call `stepFear` on every frame. */
export function createFear(): Fear {
  return { level: 0, paralysis: null, habits: [] };
}

/** Returns whether a fear meter has filled and its paralysis has not yet ended. */
export function isParalysed({ paralysis }: Fear): boolean {
  return paralysis !== null;
}

/**
 * Returns how much of its effect a kind of fright still has, from 0 to 1. Novelty starts at 1, loses the share
 * `habituation` with each use, and comes back over `habitSeconds`.
 */
export function noveltyOf({ habits }: Fear, trick: string): number {
  return 1 - (habits.find((habit) => habit.trick === trick)?.wear ?? 0);
}

/** What a trick would add to its fear now, were there no top to the meter. */
export function frightFelt(fear: Fear, trick: string, fright: number, { timidity }: Nerves): number {
  return fright * noveltyOf(fear, trick) * timidity;
}

/**
 * Raises a fear meter, and returns how far it rose. `trick` names the kind of fright, such as "cobweb".
 *
 * The rise is `fright` × `timidity` × the novelty of that trick (see `noveltyOf`). A meter that reaches 1 starts
 * `paralysisSeconds` of paralysis. Make `nerves` with `resolveOptions(FEAR_OPTIONS, changes)`.
 */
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

/** Advances a fear meter by `dt` seconds. Paralysis runs out, fear fades, and used tricks regain their novelty. */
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
