import type { Options, Settings } from "../../core/options.js";
import { AGENT_OPTIONS, HUNT_OPTIONS } from "../../world/index.js";
import { DOOR_JITTER } from "../predator/door-utility.js";
import { HUNGER_SECONDS } from "../predator/hunger.js";
import { STALK_AT } from "../predator/suspicion.js";

const SPEED = { min: 0, max: 50, unit: "cells/s" };
const RANGE = { min: 0, max: 256, unit: "cells" };
const WHILE = { min: 0, max: 3600, unit: "seconds" };

/** Its own options, and those of its parts for which it has another default or meaning than a guard. */
export const MONSTER_OPTIONS = {
  speed: {
    ...SPEED,
    default: 4,
    about: "The pace of pursuing and fleeing. No other pace is more than this.",
  },
  searchSpeed: { ...SPEED, default: 3, about: "The pace of searching, and of closing in." },
  menaceSpeed: {
    ...SPEED,
    default: 1.25,
    about: "The pace at which it walks at prey that it is only stalking.",
  },
  patrolSpeed: { ...SPEED, default: 2, about: "The pace of prowling with no trail, and of wandering." },
  hungerSeconds: HUNGER_SECONDS,
  fedRange: { ...RANGE, default: 3, about: "How near its prey must be for it to pursue, just after a kill." },
  starvingRange: { ...RANGE, default: 12, about: "The same when it is starving, or frightened." },
  stalkAt: {
    ...STALK_AT,
    about:
      "How far the likeliest zone must lead the next for it to stalk. Above 1, it stalks only prey that it sees.",
  },
  lurkSeconds: {
    ...WHILE,
    default: 10,
    about:
      "How long it waits by the door of its prey's room when it is fed. Hunger shortens this to nothing.",
  },
  ambushSeconds: {
    ...WHILE,
    default: 12,
    about: "How long it lies in wait by a door, after it gives up on prey that it has seen.",
  },
  curiosity: {
    default: 0.25,
    min: 0,
    max: 1,
    unit: "",
    about: "The chance that it opens a hiding place that it prowls past with no trail.",
  },
  attackRange: {
    ...RANGE,
    default: 0.5,
    min: 0.1,
    max: 10,
    about: "How far a blow reaches, from its body to its prey's.",
  },
  swingSeconds: {
    ...WHILE,
    default: 0.4,
    about: "How long a blow takes to land. It keeps coming meanwhile.",
  },
  recoverSeconds: { ...WHILE, default: 0.8, about: "The pause after a blow." },
  retreatSeconds: {
    ...WHILE,
    default: 20,
    about:
      "How long it keeps away once it has been driven off, or has given up on prey that it cannot get to.",
  },
  restSeconds: { ...WHILE, default: 15, about: "How long it keeps away after a kill. At 0 it hunts on." },
  retreatRange: { ...RANGE, default: 16, max: 64, about: "How far off it keeps, whichever the cause." },
  doorJitter: DOOR_JITTER,
  paralysisSeconds: {
    ...WHILE,
    default: 0.4,
    min: 0.1,
    about: "How long it reels when its fear is full, before it flees.",
  },
  habituation: { ...AGENT_OPTIONS.habituation, default: 0.15 },
  resolve: { ...AGENT_OPTIONS.resolve, default: 0 },
  closesDoors: { ...AGENT_OPTIONS.closesDoors, default: false },
  loseSeconds: { ...HUNT_OPTIONS.loseSeconds, default: 1.5 },
  roles: { ...HUNT_OPTIONS.roles, default: false },
} satisfies Options;

export type MonsterOptions = Settings<typeof MONSTER_OPTIONS>;
