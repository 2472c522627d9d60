import type { Options, Settings } from "earshot";

export const STATION_OPTIONS = {
  difficulty: {
    default: "normal",
    choices: ["easy", "normal", "hard"],
    about: "Sets your health and flares, the monster's pace and hunger, and the size of the horde.",
  },
  director: {
    default: true,
    about: "Whether the pacing director steers the monster. If not, it hunts with no hints.",
  },
  harmless: { default: false, about: "Whether the monster and the horde do the player no harm." },
  parts: { default: 5, min: 1, max: 7, unit: "", whole: true, about: "How many parts the shuttle needs." },
  timeLimit: {
    default: 480,
    min: 1,
    max: 3600,
    unit: "seconds",
    about: "How long it is until the storm closes the sky.",
  },
} as const satisfies Options;

export type StationSettings = Settings<typeof STATION_OPTIONS>;

export interface Difficulty {
  readonly health: number;
  readonly flares: number;
  /** The monster's, in cells a second and in seconds. */
  readonly speed: number;
  readonly hungerSeconds: number;
  /** How many come through the breach. */
  readonly horde: number;
}

export const DIFFICULTIES: Readonly<Record<StationSettings["difficulty"], Difficulty>> = {
  easy: { health: 4, flares: 4, speed: 4, hungerSeconds: 120, horde: 5 },
  normal: { health: 2, flares: 2, speed: 4.8, hungerSeconds: 70, horde: 8 },
  hard: { health: 1, flares: 1, speed: 5.2, hungerSeconds: 40, horde: 12 },
};
