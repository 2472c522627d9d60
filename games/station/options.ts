import type { Options, Settings } from "earshot";

const UNSET = "With 0, the difficulty sets it.";

export const STATION_OPTIONS = {
  difficulty: {
    default: "normal",
    choices: ["easy", "normal", "hard"],
    about: "Sets your health and flares, the monster's pace and hunger, and the size of the horde.",
  },
  health: { default: 0, min: 0, max: 9, unit: "", whole: true, about: `How many wounds kill you. ${UNSET}` },
  flares: {
    default: 0,
    min: 0,
    max: 9,
    unit: "",
    whole: true,
    about: `How many flares you start with. ${UNSET}`,
  },
  speed: { default: 0, min: 0, max: 10, unit: "cells/s", about: `How fast the monster runs. ${UNSET}` },
  hungerSeconds: {
    default: 0,
    min: 0,
    max: 600,
    unit: "seconds",
    whole: true,
    about: `How soon the monster starves. ${UNSET}`,
  },
  horde: {
    default: 0,
    min: 0,
    max: 30,
    unit: "",
    whole: true,
    about: `How many come through the breach. ${UNSET}`,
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

export type Difficulty = Pick<StationSettings, "health" | "flares" | "speed" | "hungerSeconds" | "horde">;

/** As `earshot tune` found them. README.md has the command. */
const DIFFICULTIES: Readonly<Record<StationSettings["difficulty"], Difficulty>> = {
  easy: { health: 4, flares: 4, speed: 4.186, hungerSeconds: 111, horde: 6 },
  normal: { health: 2, flares: 2, speed: 5.003, hungerSeconds: 70, horde: 9 },
  hard: { health: 1, flares: 1, speed: 5.43, hungerSeconds: 48, horde: 11 },
};

/** The chosen preset, with any of its figures that have been set apart. */
export function difficultyOf(settings: StationSettings): Difficulty {
  const figures = Object.entries(DIFFICULTIES[settings.difficulty]) as [keyof Difficulty, number][];
  return Object.fromEntries(figures.map(([name, usual]) => [name, settings[name] || usual])) as Difficulty;
}
