// Every way in which a guard of less than full skill goes wrong. Each is nothing at skill 1.
import { wrapAngle } from "../../core/point.js";
import { randomBetween, randomFloat, randomIndex, randomNormal } from "../../core/random.js";
import type { GuardState } from "./state.js";

/** The faults of a guard with no skill at all. */
const WORST = {
  /** How many times longer it takes to notice somebody. */
  slowness: 3,
  /** Its error in the direction of a sound, in radians. */
  mishearing: 0.6,
  /** How far it misjudges a place to look, as a natural logarithm. */
  whim: 3,
  /** Its longest stop between two places, in seconds. */
  dawdle: 4,
};

/** The quirks of one leg of a search. */
export interface Mood {
  readonly whim: { readonly seed: number; readonly size: number };
  readonly looksRound: boolean;
  readonly dawdleSeconds: number;
}

/** How fast awareness rises, against 1 for a skilled guard at ease. */
export function sharpness({ options }: GuardState, isHunting: boolean): number {
  return (isHunting ? options.keenness : 1) / (1 + (WORST.slowness - 1) * (1 - options.skill));
}

export function mishear({ options, random }: GuardState, direction: number): number {
  return wrapAngle(direction + randomNormal(random) * WORST.mishearing * (1 - options.skill));
}

export function drawMood({ options: { skill }, random }: GuardState): Mood {
  return {
    whim: { seed: randomIndex(random, 1 << 30), size: WORST.whim * (1 - skill) },
    looksRound: randomFloat(random) < skill,
    dawdleSeconds: randomBetween(random, 0.25, 1) * WORST.dawdle * (1 - skill),
  };
}
