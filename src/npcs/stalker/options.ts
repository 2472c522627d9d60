import { ROOM_TRACKER_OPTIONS } from "../../believe/rooms/options.js";
import type { Options, Settings } from "../../core/options.js";
import { LONGEST_FRAME } from "../../core/stepper.js";
import { DOOR_JITTER } from "../predator/door-utility.js";
import { HUNGER_SECONDS } from "../predator/hunger.js";
import { STALK_AT } from "../predator/suspicion.js";

const SPEED = { min: 0, max: 30, unit: "m/s" };
const REACH = { min: 0, max: 1000, unit: "metres" };
const WHILE = { min: 0, max: 60, unit: "seconds" };

export const STALKER_OPTIONS = {
  speed: { ...SPEED, default: 2.75, about: "The pace of searching and pursuing." },
  menaceSpeed: {
    ...SPEED,
    default: 1.25,
    about: "The pace at which it walks at a player whom it is only stalking.",
  },
  wanderSpeed: { ...SPEED, default: 1.6, about: "The pace of wandering, after the ritual." },
  fleeSpeed: { ...SPEED, default: 2.75, about: "The pace of fleeing, after the ritual." },
  doorSeconds: { ...WHILE, default: 0.5, about: "How long going through a door takes." },
  stalkAt: STALK_AT,
  hungerSeconds: HUNGER_SECONDS,
  fedRange: {
    ...REACH,
    default: 2,
    about: "How near the player must be for it to pursue, just after a kill.",
  },
  starvingRange: { ...REACH, default: 8, about: "The same when it is starving." },
  attackRange: {
    ...REACH,
    min: 0.1,
    max: 10,
    default: 1.2,
    about: "How far in front of it a blow lands, but at most half the room's width.",
  },
  attackWidth: { ...REACH, min: 0.1, max: 10, default: 1.2, about: "The stretch of floor that a blow hits." },
  swingSeconds: {
    ...WHILE,
    default: 0.4,
    about: "How long a blow takes to land. It aims at where the player will be by then.",
  },
  recoverSeconds: { ...WHILE, default: 0.6, about: "The pause after a blow." },
  patienceSeconds: {
    ...WHILE,
    default: 1.5,
    about: "How long it puts up with a player who is too close to hit, before it steps past.",
  },
  blockAfterItems: {
    default: 3,
    min: 0,
    max: 1000,
    unit: "items",
    whole: true,
    about: "From how many placed items it blocks the door to a room that has the wanted one.",
  },
  doorJitter: DOOR_JITTER,
  longestFrame: LONGEST_FRAME,
} satisfies Options;

/** All that `createStalker` takes: its own options, and its tracker's. */
export const ALL_STALKER_OPTIONS = { ...STALKER_OPTIONS, ...ROOM_TRACKER_OPTIONS };
export type StalkerOptions = Settings<typeof ALL_STALKER_OPTIONS>;
export type StalkerTuning = Settings<typeof STALKER_OPTIONS>;
