// Every way in which a guard of less than full skill goes wrong. Each is nothing at skill 1.
import { lerp } from "../core/maths.js";
import { wrapAngle } from "../core/point.js";
import { randomBetween, randomFloat, randomIndex, randomNormal } from "../core/random.js";
import { isHunting } from "./beliefs/knowledge.js";
import type { Context, Self } from "./context.js";
import type { AgentState } from "./state.js";

/** The faults of a guard with no skill at all. */
const WORST = {
  /** How many times longer it takes to notice somebody. */
  slowness: 3,
  /** Its error in the direction of a sound, in radians. */
  mishearing: 0.6,
  /** How far it misjudges a place to look, as a natural logarithm. */
  whim: 3,
  /** Its longest stop to scratch its head, in seconds. */
  dawdle: 5,
};

/** A mood lasts about this many seconds, besides the stop that ends it. */
const MOOD_SECONDS = 5;

/** The quirks of one stretch of a search. */
export interface Mood {
  readonly whim: { readonly seed: number; readonly size: number };
  readonly looksRound: boolean;
  readonly dawdlesAt: number;
  readonly endsAt: number;
}

/** How fast the guard takes its awareness to rise, against 1 at ease. It rules places out by this. */
export function confidence({ agent: { options }, knowledge, time }: Context): number {
  if (isHunting(knowledge)) return options.keenness;
  return time < knowledge.waryUntil ? Math.sqrt(options.keenness) : 1;
}

/** How fast it really rises. So a poor guard can glance at somebody, and walk on sure that nobody is there. */
export function sharpness(context: Context): number {
  const { skill } = context.agent.options;
  return lerp(1, confidence(context), skill * skill) / lerp(WORST.slowness, 1, skill);
}

export function mishear({ options, random }: AgentState, direction: number): number {
  return wrapAngle(direction + randomNormal(random) * WORST.mishearing * (1 - options.skill));
}

/** Draws the quirks of the next stretch of a search. */
export function drawMood({ options: { skill }, random }: Self, time: number): Mood {
  const dawdlesAt = time + randomBetween(random, 0.5, 1.5) * MOOD_SECONDS;
  return {
    whim: { seed: randomIndex(random, 1 << 30), size: WORST.whim * (1 - skill) },
    looksRound: randomFloat(random) < skill,
    dawdlesAt,
    endsAt: dawdlesAt + randomBetween(random, 0.25, 1) * WORST.dawdle * (1 - skill),
  };
}
