import { checkChoice, checkPoint, type Point } from "earshot";
import { type Refusable, refuse } from "../../refusal.js";

const GAIT_NAMES = ["sneak", "walk", "run"] as const;
export type Gait = (typeof GAIT_NAMES)[number];

/** What the player does for one tick. */
export interface StealthInput {
  /** The way to go. Anything longer than 1 counts as 1. */
  readonly move: Point;
  readonly gait: Gait;
  /** Whether to use whatever is at hand. */
  readonly use: boolean;
  /** Where to throw a pebble, if anywhere. */
  readonly throwAt: Point | null;
}

export const NO_INPUT: StealthInput = { move: { x: 0, y: 0 }, gait: "walk", use: false, throwAt: null };

/** Inside a locker, the only button that works is the one that gets out. */
export function whileHiding(state: Refusable, { move, use, throwAt }: StealthInput): StealthInput {
  if (move.x !== 0 || move.y !== 0 || throwAt) refuse(state, "You are hiding. Come out first.");
  return { ...NO_INPUT, use };
}

/** A user's own bot may send anything. */
export function checkInput(input: StealthInput): void {
  checkPoint("The input's move", input?.move);
  checkChoice("The input's gait", input.gait, GAIT_NAMES);
  checkChoice("The input's use", input.use, [true, false]);
  if (input.throwAt !== null) checkPoint("The input's throwAt", input.throwAt);
}
