import { ROOM_TRACKER_OPTIONS } from "../../believe/rooms/options.js";
import type { Options, Settings } from "../../core/options.js";
import { LONGEST_FRAME } from "../../core/stepper.js";
import { DOOR_JITTER } from "../predator/door-utility.js";
import { HUNGER_SECONDS } from "../predator/hunger.js";
import { STALK_AT } from "../predator/suspicion.js";

const SPEED = { min: 0, max: 30, unit: "m/s" };
const REACH = { min: 0, max: 1000, unit: "metres" };
const WHILE = { min: 0, max: 60, unit: "seconds" };

/**
 * The stalker's own options. `createStalker` takes these and `ROOM_TRACKER_OPTIONS`. `tuneStalker` changes only these.
 */
export const STALKER_OPTIONS = {
  speed: { ...SPEED, default: 2.75, about: "Its speed when it searches, closes in or pursues." },
  menaceSpeed: {
    ...SPEED,
    default: 1.25,
    about: "Its speed when it walks at a player that it is only stalking.",
  },
  wanderSpeed: { ...SPEED, default: 1.6, about: "Its speed when it wanders, after the ritual." },
  fleeSpeed: { ...SPEED, default: 2.75, about: "Its speed when it flees, after the ritual." },
  doorSeconds: { ...WHILE, default: 0.5, about: "How long going through a door takes." },
  stalkAt: STALK_AT,
  hungerSeconds: HUNGER_SECONDS,
  fedRange: {
    ...REACH,
    default: 2,
    about: "How near the player must be for it to pursue, just after a kill.",
  },
  starvingRange: {
    ...REACH,
    default: 8,
    about: "How near the player must be for it to pursue, when starving.",
  },
  attackRange: {
    ...REACH,
    min: 0.1,
    max: 10,
    default: 1.2,
    about: "How far in front of it a blow lands, but at most half the room's width.",
  },
  attackWidth: { ...REACH, min: 0.1, max: 10, default: 1.2, about: "The width of floor that a blow hits." },
  swingSeconds: {
    ...WHILE,
    default: 0.4,
    about: "How long a blow takes to land. It aims at where the player will be by then.",
  },
  recoverSeconds: { ...WHILE, default: 0.6, about: "The pause after a blow." },
  patienceSeconds: {
    ...WHILE,
    default: 1.5,
    about: "How long it waits before it steps past a player who is too close to hit.",
  },
  blockAfterItems: {
    default: 3,
    min: 0,
    max: 1000,
    unit: "items",
    whole: true,
    about: "Once this many items are placed, it blocks the door to the wanted item's room.",
  },
  doorJitter: DOOR_JITTER,
  longestFrame: LONGEST_FRAME,
} satisfies Options;

/** All that `createStalker` takes: its own options, and its tracker's. */
export const ALL_STALKER_OPTIONS = { ...STALKER_OPTIONS, ...ROOM_TRACKER_OPTIONS };
/** A value for each of `STALKER_OPTIONS` and `ROOM_TRACKER_OPTIONS`. */
export type StalkerOptions = Settings<typeof ALL_STALKER_OPTIONS>;
/** A value for each of `STALKER_OPTIONS`. These are the options that `tuneStalker` can change. */
export type StalkerTuning = Settings<typeof STALKER_OPTIONS>;
