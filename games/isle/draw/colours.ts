import { type Colour, PALETTE } from "../../kit/palette.js";

export const ISLE = {
  sea: [9, 17, 33],
  shallows: [40, 110, 160],
  sand: [112, 96, 82],
  blighted: [35, 36, 56],
  blight: [150, 72, 200],
  grass: [44, 132, 88],
  leaf: PALETTE.exit,
  water: [96, 190, 255],
  fruit: PALETTE.hunting,
  berry: [255, 112, 160],
  fur: [255, 226, 178],
  shell: [236, 214, 232],
} as const satisfies Record<string, Colour>;
