import { type Colour, PALETTE } from "../../kit/palette.js";

export interface Mood {
  readonly colour: Colour;
  readonly doing: string;
}

/** By a guard's state, the most urgent first. */
export const MOODS: Readonly<Record<string, Mood>> = {
  chase: { colour: PALETTE.alarm, doing: "chasing" },
  search: { colour: PALETTE.hunting, doing: "searching" },
  investigate: { colour: PALETTE.curious, doing: "investigating" },
  patrol: { colour: PALETTE.calm, doing: "patrolling" },
};
