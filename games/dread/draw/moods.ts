import { type Colour, PALETTE } from "../../kit/palette.js";

export const FEAR: Colour = [200, 160, 255];

/** By a resident's state, the most urgent first. */
export const MOODS: Readonly<Record<string, { readonly colour: Colour; readonly doing: string }>> = {
  afraid: { colour: FEAR, doing: "afraid" },
  attack: { colour: PALETTE.alarm, doing: "attacking" },
  investigate: { colour: PALETTE.curious, doing: "investigating" },
  passive: { colour: PALETTE.calm, doing: "passive" },
};
