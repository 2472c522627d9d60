import { BYSTANDER_OPTIONS, GUARD_OPTIONS, type Options, type Settings } from "earshot";

export const GALA_OPTIONS = {
  guests: {
    default: 40,
    min: 0,
    max: 120,
    unit: "",
    whole: true,
    about: "How many guests come. A small level gets fewer.",
  },
  guards: {
    default: 4,
    min: 0,
    max: 32,
    unit: "",
    whole: true,
    about: "How many guards there are in a level that marks none. A small level gets fewer.",
  },
  loot: {
    default: 9,
    min: 1,
    max: 24,
    unit: "",
    whole: true,
    about: "How many valuables stand in a level that marks none. A small level gets fewer.",
  },
  haul: {
    default: 7,
    min: 1,
    max: 99,
    unit: "",
    whole: true,
    about: "How much the player must leave with, if there is so much. An alarmed valuable counts twice.",
  },
  liftSeconds: { default: 2.5, min: 0.1, max: 60, unit: "seconds", about: "How long a theft takes." },
  sightRange: {
    ...BYSTANDER_OPTIONS.sightRange,
    default: 6,
    about: "How far a guest sees. Guards see further.",
  },
  callRange: { ...BYSTANDER_OPTIONS.callRange, default: 13, about: "How far a call for help is heard." },
  speed: { ...GUARD_OPTIONS.speed, default: 3.8, about: "The guards' pace of search and chase." },
  harmless: { default: false, about: "Whether guards who reach the player let them be." },
  timeLimit: { default: 150, min: 1, max: 3600, unit: "seconds", about: "How long the party lasts." },
} satisfies Options;

export type GalaSettings = Settings<typeof GALA_OPTIONS>;
