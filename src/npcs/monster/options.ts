import type { Options, Settings } from "../../core/options.js";
import { AGENT_OPTIONS, HUNT_OPTIONS } from "../../world/index.js";
import { DOOR_JITTER } from "../predator/door-utility.js";
import { HUNGER_SECONDS } from "../predator/hunger.js";
import { STALK_AT } from "../predator/suspicion.js";

const SPEED = { min: 0, max: 50, unit: "cells/s" };
const RANGE = { min: 0, max: 256, unit: "cells" };
const WHILE = { min: 0, max: 3600, unit: "seconds" };

/**
 * The options that `monsterKind` adds to a guard's, and the guard's options that have another default or meaning for a
 * monster.
 */
export const MONSTER_OPTIONS = {
  speed: {
    ...SPEED,
    default: 4,
    about: "Its speed when it pursues, or flees in fear. No other speed exceeds this.",
  },
  searchSpeed: {
    ...SPEED,
    default: 3,
    about: "Its speed when it searches, closes in, or withdraws without fear.",
  },
  menaceSpeed: {
    ...SPEED,
    default: 1.25,
    about: "Its speed when it walks at prey that it is only stalking.",
  },
  patrolSpeed: { ...SPEED, default: 2, about: "Its speed when it prowls with no trail, or wanders." },
  hungerSeconds: HUNGER_SECONDS,
  fedRange: { ...RANGE, default: 3, about: "How near its prey must be for it to pursue, just after a kill." },
  starvingRange: {
    ...RANGE,
    default: 12,
    about: "How near its prey must be for it to pursue, when starving or frightened.",
  },
  stalkAt: {
    ...STALK_AT,
    about:
      "It stalks when the likeliest zone's chance leads the next by this. Above 1, it stalks only prey that it sees.",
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
    about: "How long a blow takes to land. The monster keeps moving meanwhile.",
  },
  recoverSeconds: { ...WHILE, default: 0.8, about: "The pause after a blow." },
  retreatSeconds: {
    ...WHILE,
    default: 20,
    about:
      "How long it keeps away once it has been driven off, or has given up on prey that it cannot get to.",
  },
  restSeconds: { ...WHILE, default: 15, about: "How long it keeps away after a kill. At 0 it hunts on." },
  retreatRange: { ...RANGE, default: 16, max: 64, about: "How far away it keeps during a retreat." },
  doorJitter: DOOR_JITTER,
  paralysisSeconds: {
    ...WHILE,
    default: 0.4,
    min: 0.1,
    about: "How long it is stunned when its fear is full, before it flees.",
  },
  habituation: { ...AGENT_OPTIONS.habituation, default: 0.15 },
  resolve: { ...AGENT_OPTIONS.resolve, default: 0 },
  closesDoors: { ...AGENT_OPTIONS.closesDoors, default: false },
  loseSeconds: { ...HUNT_OPTIONS.loseSeconds, default: 1.5 },
  roles: { ...HUNT_OPTIONS.roles, default: false },
} satisfies Options;

/** A value for each of `MONSTER_OPTIONS`. */
export type MonsterOptions = Settings<typeof MONSTER_OPTIONS>;
