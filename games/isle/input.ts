import { InputError, type Point } from "earshot";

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
  if (!Number.isFinite(input?.move?.x) || !Number.isFinite(input.move.y)) {
    const given = `x ${String(input?.move?.x)} and y ${String(input?.move?.y)}`;
    throw new InputError(`The input's move must be a point of finite numbers, but has ${given}.`);
  }
  for (const button of BUTTONS) {
    if (typeof input[button] !== "boolean")
      throw new InputError(
        `The input's ${button} must be true or false, but is ${JSON.stringify(input[button])}.`,
      );
  }
}
