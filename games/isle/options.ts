import { COMPANION_OPTIONS, type Options, type Settings } from "earshot";

export const ISLE_OPTIONS = {
  groves: { default: 4, min: 1, max: 7, unit: "", whole: true, about: "How many groves are blighted." },
  sightRange: { ...COMPANION_OPTIONS.sightRange, default: 6.5, about: "How far the creature sees." },
  shadeSeconds: {
    default: 12,
    min: 1,
    max: 3600,
    unit: "seconds",
    about: "The time between two waves of shades, on average.",
  },
  harmless: { default: false, about: "Whether shades drift by without frightening or hurting the creature." },
  timeLimit: { default: 180, min: 1, max: 3600, unit: "seconds", about: "How long the player has." },
} satisfies Options;

export type IsleSettings = Settings<typeof ISLE_OPTIONS>;
