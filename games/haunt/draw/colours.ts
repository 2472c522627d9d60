import type { Colour } from "../../kit/palette.js";

export const HAUNT = {
  ritual: [214, 140, 255],
  hide: [12, 8, 16],
  hoodie: [255, 159, 90],
  skin: [240, 214, 190],
  boards: [58, 44, 42],
  quiet: [150, 163, 191],
} as const satisfies Record<string, Colour>;
