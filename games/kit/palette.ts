export type Colour = readonly [red: number, green: number, blue: number];

export const PALETTE = {
  night: [8, 11, 19],
  shadow: [14, 20, 34],
  floor: [27, 37, 58],
  lamplight: [255, 196, 120],
  lamplit: [104, 74, 46],
  wall: [60, 72, 104],
  edge: [118, 137, 180],
  furniture: [44, 38, 44],
  steel: [140, 164, 196],
  wood: [196, 148, 98],
  text: [226, 232, 244],
  player: [94, 234, 212],
  sound: [165, 226, 255],
  loot: [255, 214, 92],
  exit: [126, 231, 135],
  torch: [200, 224, 255],
  calm: [214, 226, 255],
  curious: [255, 214, 110],
  hunting: [255, 159, 90],
  alarm: [255, 92, 100],
} as const satisfies Record<string, Colour>;

/** From barely possible to most likely. It brightens all the way, so it reads without hue too. */
const HEAT: readonly Colour[] = [
  [88, 44, 190],
  [168, 52, 200],
  [244, 74, 150],
  [255, 150, 110],
  [255, 238, 190],
];

export const HEAT_SWATCH = `linear-gradient(90deg, ${HEAT.map((colour) => css(colour)).join(", ")})`;

export function css([red, green, blue]: Colour, alpha = 1): string {
  return `rgb(${red} ${green} ${blue} / ${alpha})`;
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  return [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
    from[2] + (to[2] - from[2]) * share,
  ];
}

/** From 0, the coldest, to 1. */
export function heatAt(level: number): Colour {
  const along = level * (HEAT.length - 1);
  const below = Math.min(Math.floor(along), HEAT.length - 2);
  return mix(HEAT[below], HEAT[below + 1], along - below);
}
