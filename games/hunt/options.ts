import { GUARD_OPTIONS, type Options, type Settings, SQUAD_OPTIONS } from "earshot";

export const HUNT_OPTIONS = {
  skill: { ...GUARD_OPTIONS.skill, default: 0.8 },
  speed: GUARD_OPTIONS.speed,
  sightRange: { ...GUARD_OPTIONS.sightRange, default: 9 },
  sightAngle: GUARD_OPTIONS.sightAngle,
  searchSeconds: { ...SQUAD_OPTIONS.searchSeconds, default: 20 },
  harmless: { default: false, about: "Whether guards who reach the player let them be." },
  guards: {
    default: 3,
    min: 0,
    max: 32,
    unit: "",
    whole: true,
    about: "How many guards patrol a level that marks none. A small level gets fewer.",
  },
  loot: {
    default: 3,
    min: 1,
    max: 12,
    unit: "",
    whole: true,
    about: "How many jewels lie in a level that marks none.",
  },
  pebbles: { default: 5, min: 0, max: 99, unit: "", whole: true, about: "How many pebbles the player has." },
  timeLimit: {
    default: 180,
    min: 1,
    max: 3600,
    unit: "seconds",
    about: "How long the player has to get out.",
  },
} satisfies Options;

export type HuntSettings = Settings<typeof HUNT_OPTIONS>;
