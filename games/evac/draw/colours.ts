import { type Colour, mix, PALETTE } from "../../kit/palette.js";

/** Survivors are much lighter than zombies, so that even single pixels differ by more than hue. */
export const EVAC = {
  ground: mix(PALETTE.shadow, PALETTE.floor, 0.45),
  rock: mix(PALETTE.floor, PALETTE.wall, 0.55),
  zombie: [240, 68, 84],
  survivor: PALETTE.calm,
  afraid: PALETTE.curious,
  vehicle: PALETTE.player,
  stale: PALETTE.hunting,
  decoy: [196, 140, 255],
} as const satisfies Record<string, Colour>;

/** For words about each kind of actor. */
export const INKS = [mix(EVAC.zombie, PALETTE.text, 0.3), EVAC.survivor];
