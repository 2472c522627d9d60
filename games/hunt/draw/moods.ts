import { type Colour, PALETTE } from "../../kit/palette.js";

export interface Mood {
  readonly colour: Colour;
  /** Cold unless it is a chase, so that cones stand out against lamplight and heat. */
  readonly cone: Colour;
  readonly doing: string;
}

/** By a guard's state, the most urgent first. */
export const MOODS: Readonly<Record<string, Mood>> = {
  chase: { colour: PALETTE.alarm, cone: PALETTE.alarm, doing: "chasing" },
  search: { colour: PALETTE.hunting, cone: PALETTE.torch, doing: "searching" },
  investigate: { colour: PALETTE.curious, cone: PALETTE.torch, doing: "investigating" },
  patrol: { colour: PALETTE.calm, cone: PALETTE.torch, doing: "patrolling" },
};
