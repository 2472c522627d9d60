// A bot with a person's reactions: it looks at the screen a few times a second, and steers in between.
import { createRandom, type Point, randomBetween } from "earshot";
import { type Gait, NO_INPUT, type StealthInput } from "../stealth/input.js";
import type { StealthView } from "../stealth/view.js";

export interface Prowling<View extends StealthView> {
  readonly caution: number;
  lastLook: View | null;
  course: Point[];
  gait: Gait;
  climbedAt: number;
}

const LOOK_SECONDS = 0.3;
/** Each run has a temper of its own. */
const CAUTION = { min: 0.8, max: 1.6 };
/** It waits this many seconds before going back up stairs or a vent, or it would flicker between the ends. */
const SECOND_THOUGHTS = 1.5;

export function startProwling<View extends StealthView>(seed: number): Prowling<View> {
  const caution = randomBetween(createRandom(seed, "skilled"), CAUTION.min, CAUTION.max);
  return { caution, lastLook: null, course: [], gait: "walk", climbedAt: -Infinity };
}

export function isTimeToLook({ lastLook }: Prowling<StealthView>, { time }: StealthView): boolean {
  return !lastLook || time - lastLook.time >= LOOK_SECONDS;
}

/** Standing still while it presses the button, it uses the thing that the prompt named. */
export function useInPlace({ gait }: Prowling<StealthView>): StealthInput {
  return { ...NO_INPUT, gait, use: true };
}

/** Presses what `steer` asks for. */
export function goOn(
  mind: Prowling<StealthView>,
  { time }: StealthView,
  { move, use }: Pick<StealthInput, "move" | "use">,
  throwAt: Point | null,
): StealthInput {
  const climbs = use && time - mind.climbedAt > SECOND_THOUGHTS;
  if (climbs) mind.climbedAt = time;
  return { move, gait: mind.gait, use: climbs, throwAt };
}
