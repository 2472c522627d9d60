import { checkChoice, checkNumber } from "earshot";

/** What the player does for one tick. */
export interface HauntInput {
  /** Left if it is below 0, and right if above. Walking into a side door opens it. */
  readonly move: number;
  readonly run: boolean;
  /** Whether to go through the door at hand. */
  readonly enter: boolean;
  /** Whether to take the item at hand, or to drop the one that is carried. */
  readonly take: boolean;
}

export const NO_INPUT: HauntInput = { move: 0, run: false, enter: false, take: false };

const BUTTONS = ["run", "enter", "take"] as const;

/** A user's own bot may send anything. */
export function checkInput(input: HauntInput): void {
  checkNumber("The input's move", input?.move);
  for (const button of BUTTONS) checkChoice(`The input's ${button}`, input[button], [true, false]);
}
