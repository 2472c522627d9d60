// Hysteresis on the suspected room. One stray noise can shift the belief for a moment, and reacting to each would make
// a predator oscillate. So it keeps the last room that it was sure of until the doubt has lasted a while.
import type { NumberOption } from "../../core/options.js";
import { TICKS_PER_SECOND } from "../../core/stepper.js";
import { outOf } from "../../core/trace.js";

export const STALK_AT = {
  default: 0.5,
  min: 0,
  max: 2,
  unit: "",
  about:
    "It stalks when the likeliest room's chance leads the next by this, and searches again after 1.5 seconds below 80% of this. Above 1, it only searches.",
} satisfies NumberOption;

export interface Suspicion {
  /** The id of the room that it was last sure of, and the ticks for which it has doubted that. */
  suspect: string | null;
  doubtTicks: number;
}

/** What it believes in this tick. Rooms are given by their ids. */
interface Assessment {
  readonly certainty: number;
  readonly likeliest: string | null;
  readonly own: string | null;
}

/** Doubt begins at this share of the certainty at which stalking does. */
const HYSTERESIS = 0.8;
const DOUBT_SECONDS = 1.5;

/** How far the likeliest room leads the next, from 0 to 1. */
export function certaintyOf(chances: readonly number[]): number {
  let [first, second] = [0, 0];
  for (const chance of chances)
    [first, second] = chance > first ? [chance, first] : [first, Math.max(second, chance)];
  // The chances add up to 1 only within rounding, and seeing the prey must count as exactly 1.
  return first === 0 ? 0 : (first - second) / chances.reduce((sum, chance) => sum + chance);
}

/** Call it once a tick. */
export function updateSuspicion(
  state: Suspicion,
  { certainty, likeliest, own }: Assessment,
  stalkAt: number,
): void {
  const isInDoubt = certainty < stalkAt * HYSTERESIS;
  state.doubtTicks = isInDoubt ? state.doubtTicks + 1 : 0;
  if (!isInDoubt || state.suspect === null || state.suspect === own) state.suspect = likeliest;
}

export function hasLostTrack({ doubtTicks }: Suspicion): boolean {
  return doubtTicks >= DOUBT_SECONDS * TICKS_PER_SECOND;
}

export function describeCertainty(certainty: number, stalkAt: number): string {
  return `its certainty of one room is ${outOf(certainty, stalkAt)}`;
}
