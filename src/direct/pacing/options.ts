import type { Options, Settings } from "../../core/options.js";
import { HINT_LIMITS } from "../../core/percept.js";
import { LONGEST_FRAME } from "../../core/stepper.js";

const WHILE = { min: 0, max: 3600, unit: "seconds" };
const AREA = { min: 1, max: HINT_LIMITS.radius, unit: "cells" };

/** The options of `createPacingDirector`, which `tunePacingDirector` can change later. */
export const PACING_OPTIONS = {
  hints: {
    default: true,
    about: "Whether it steers monsters. If not, it only keeps the tension and the phase, and offers scares.",
  },
  peakAt: {
    default: 0.8,
    min: 0.01,
    max: 1,
    unit: "",
    about: "The tension at which the build-up becomes a peak.",
  },
  peakSeconds: {
    ...WHILE,
    default: 6,
    about: "The shortest length of a peak. A peak also lasts until no player is being chased.",
  },
  reliefSeconds: {
    ...WHILE,
    default: 30,
    about: "How long the relief lasts, on average. Each is up to a fifth longer or shorter.",
  },
  quietSeconds: {
    ...WHILE,
    default: 15,
    about: "How long a player goes with no encounter before the build-up sends a monster their way.",
  },
  hintSeconds: { ...WHILE, default: 15, min: 1, about: "The least time between two hints to visit." },
  vagueness: {
    ...AREA,
    default: 10,
    about: "The radius of the area that a monster is sent to. The player is somewhere in it.",
  },
  withdrawRange: {
    ...AREA,
    default: 20,
    about: "How far from the players a monster is told to keep during the relief.",
  },
  scareSeconds: {
    ...WHILE,
    default: 25,
    about:
      "How long a player goes with no encounter or scare before the build-up offers a scare. At 0 it offers none.",
  },
  encounterRange: {
    ...AREA,
    default: 12,
    about:
      "A threat in a player's line of sight is an encounter within this range. Through a wall, the range is halved.",
  },
  dreadSeconds: {
    ...WHILE,
    default: 12,
    min: 0.1,
    about:
      "How long a threat beside a player takes to fill their tension. At encounterRange, it takes four times as long.",
  },
  chaseSeconds: {
    ...WHILE,
    default: 1,
    min: 0.1,
    about: "How long a chase takes to fill a player's tension.",
  },
  calmSeconds: {
    ...WHILE,
    default: 30,
    min: 0.1,
    about: "How long full tension takes to fall to 0, with no encounter.",
  },
  longestFrame: LONGEST_FRAME,
} satisfies Options;

/** A value for each of `PACING_OPTIONS`. */
export type PacingOptions = Settings<typeof PACING_OPTIONS>;
