import type { Colour } from "../../kit/palette.js";

/** Those of surfaces are as they look in full light. */
export const COLOURS = {
  ink: [10, 12, 18],
  iron: [52, 60, 74],
  steel: [128, 142, 160],
  enamel: [226, 234, 240],
  snow: [196, 214, 238],
  hazard: [238, 186, 48],
  rust: [214, 96, 44],
  screen: [110, 240, 230],
  ice: [150, 220, 255],
  leaf: [74, 168, 88],
  blood: [118, 12, 20],
  bone: [226, 222, 200],
  blueprint: [70, 130, 200],
  emergency: [255, 40, 30],
  flare: [255, 84, 30],
  muzzle: [255, 232, 170],
  tracker: [120, 255, 170],
  juno: [255, 158, 64],
} as const satisfies Record<string, Colour>;
