import { type Options, type Settings, STALKER_OPTIONS } from "earshot";

export const HAUNT_OPTIONS = {
  offerings: {
    default: 5,
    min: 1,
    max: 8,
    unit: "items",
    whole: true,
    about: "How many of the house's 8 items the ritual takes.",
  },
  lives: { default: 3, min: 1, max: 99, unit: "", whole: true, about: "The number of deaths that loses." },
  lanternSeconds: {
    default: 120,
    min: 10,
    max: 3600,
    unit: "seconds",
    about: "How long the lantern burns. Each offering and each death refills it.",
  },
  speed: { ...STALKER_OPTIONS.speed, about: "The monster's pace when it searches or pursues." },
  hungerSeconds: STALKER_OPTIONS.hungerSeconds,
  harmless: { default: false, about: "Whether the monster's blows miss, and the doors that it blocks open." },
} satisfies Options;

export type HauntSettings = Settings<typeof HAUNT_OPTIONS>;
