import { checkChoice, checkPoint, type Point } from "earshot";

/** What the player does for one tick. */
export interface IsleInput {
  /** The way to go. Anything longer than 1 counts as 1. */
  readonly move: Point;
  /** Whether to toss a berry, to call the creature and to flash the lantern. */
  readonly toss: boolean;
  readonly call: boolean;
  readonly flash: boolean;
}

export const NO_INPUT: IsleInput = { move: { x: 0, y: 0 }, toss: false, call: false, flash: false };

const BUTTONS = ["toss", "call", "flash"] as const;

/** A user's own bot may send anything. */
export function checkInput(input: IsleInput): void {
  checkPoint("The input's move", input?.move);
  for (const button of BUTTONS) checkChoice(`The input's ${button}`, input[button], [true, false]);
}
