// A horde's state, without its level and its rules. It is plain data, and is what a save holds.
import type { Clock } from "../../core/clock.js";
import type { Point } from "../../core/point.js";
import type { Random } from "../../core/random.js";
import type { TimedQueue } from "../../core/timed-queue.js";
import { STILL } from "../../space/bits/compass.js";
import { NOWHERE, type Square } from "../../space/bits/square.js";
import type { HordeOptions } from "./options.js";

export interface HordeState {
  /** From the seed. Every draw that an actor makes comes from this, its id and the tick. */
  readonly salt: number;
  /** Used only to scatter newcomers. */
  readonly random: Random;
  readonly options: HordeOptions;
  readonly clock: Clock;
  actors: Actors;
  /** The names of the cries that have been made so far. */
  readonly cries: string[];
  vehicle: Square;
  beacons: readonly Beacon[];
  /** How many beacons there have ever been, so that no id is given out twice. */
  beaconsPlaced: number;
  rescued: number;
  caught: number;
  /** The noises that wait for their tick. It is absent until a step is first given `noises`. */
  noises?: TimedQueue<HordeNoise>;
  /** It is absent until a step is first given `targets`. */
  pursuit?: Pursuit;
}

/** What a horde keeps about outsiders. */
export interface Pursuit {
  /** By actor: the square where it last saw one, or `NOWHERE`. */
  lastSeen: Int32Array;
  /** Where outsiders have been since the last tick, oldest first, and once for each cell. */
  glimpses: Glimpse[];
}

export interface Glimpse extends Point {
  readonly visibility: number;
}

export interface HordeNoise extends Point {
  /** The square of the map that is nearest to it. */
  readonly square: Square;
  readonly range: number;
  readonly kind: string | null;
}

/**
 * The state of a horde's actors, as one typed array for each field. An actor's id is its index in every array, and
 * never changes. Do not write to the arrays.
 *
 * @interface
 */
export type Actors = { readonly [Field in keyof typeof FIELDS]: InstanceType<(typeof FIELDS)[Field]> };

const FIELDS = {
  /** The column of its cell. */
  x: Uint16Array,
  /** The row of its cell. */
  y: Uint16Array,
  /** An index into `horde.kinds`, or `ABOARD`. */
  kind: Uint8Array,
  /** The direction that it faces: `EAST`, `SOUTH`, `WEST` or `NORTH`. */
  heading: Uint8Array,
  /** The direction of its step in the last tick, or `STILL`. */
  step: Uint8Array,
  /** The rule that acted in the last tick, counting from 1 in its kind's list from `ruleNamesOf`, or 0 for none. */
  rule: Uint8Array,
  /** 1 if it was caught in the last tick. */
  turned: Uint8Array,
  /** The ticks of fear left. */
  fear: Uint8Array,
  /** The id of its target, or -1. */
  quarry: Int32Array,
  /** The kind that its target had when it was chosen. */
  quarryKind: Uint8Array,
  /** The `Square` that it remembers, or `NOWHERE`. */
  goal: Int32Array,
  /** A number for the cry that it made in the last tick, or `SILENT`. */
  cry: Uint8Array,
  /** The `Square` that its cry was about. */
  cryAbout: Int32Array,
  /** The value that your own rules keep in `self.memory`. */
  memory: Int32Array,
};

/** The value in `horde.actors.kind` for an actor that has been rescued or removed. Do not draw such an actor. */
export const ABOARD = 255;
/** The value in `horde.actors.cry` for an actor that made no cry in the last tick. */
export const SILENT = 255;

/**
 * A signpost for a horde, made by `placeBeacon`. Survivors in range walk to where it points, and zombies are attracted
 * to it.
 */
export interface Beacon {
  readonly id: string;
  /** The centre of its cell. */
  readonly position: Point;
  /** What it points to: another beacon's id, "vehicle", or null. */
  readonly parent: string | null;
  /** Where its parent was when the beacon was pointed. This does not change when the vehicle leaves. */
  readonly pointsTo: Point | null;
}

/** Arrays for `count` actors, which start with a copy of `old`. */
export function createActors(count: number, old?: Actors): Actors {
  const fields = Object.entries(FIELDS).map(([field, TypedArray]) => {
    const values = new TypedArray(count);
    if (old) values.set(old[field as keyof Actors]);
    return [field, values];
  });
  return Object.fromEntries(fields);
}

/** Sets an actor's kind, and clears its target, goal, cry, fear and memory. */
export function resetActor(actors: Actors, id: number, kind: number): void {
  actors.kind[id] = kind;
  actors.quarry[id] = -1;
  actors.cry[id] = SILENT;
  actors.goal[id] = actors.cryAbout[id] = NOWHERE;
  actors.rule[id] = actors.fear[id] = actors.memory[id] = 0;
}

export function takeOffMap(actors: Actors, id: number): void {
  resetActor(actors, id, ABOARD);
  actors.step[id] = STILL;
  actors.turned[id] = 0;
}
