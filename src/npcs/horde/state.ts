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

/** An array for each field. An actor's id is its index in all of them, and never changes. */
export type Actors = { readonly [Field in keyof typeof FIELDS]: InstanceType<(typeof FIELDS)[Field]> };

const FIELDS = {
  /** Its cell. */
  x: Uint16Array,
  y: Uint16Array,
  /** An index into `horde.kinds`, or `ABOARD`. */
  kind: Uint8Array,
  /** The way that it faces, and the step that it took in the last tick, which may be `STILL`. */
  heading: Uint8Array,
  step: Uint8Array,
  /** Which of its kind's rules acted in the last tick, counting from 1. It is 0 if none did. */
  rule: Uint8Array,
  /** 1 if it was caught in the last tick. */
  turned: Uint8Array,
  /** The ticks of fear left. */
  fear: Uint8Array,
  /** The actor that it is after, or -1, and what kind that was. */
  quarry: Int32Array,
  quarryKind: Uint8Array,
  /** The square that it remembers. */
  goal: Int32Array,
  /** What it cried in the last tick, or `SILENT`, and the square that it cried about. */
  cry: Uint8Array,
  cryAbout: Int32Array,
  /** For a user's own rules. */
  memory: Int32Array,
};

/** The kind of an actor who has left the map, because it was rescued or removed. */
export const ABOARD = 255;
/** The cry of an actor who made none. */
export const SILENT = 255;

export interface Beacon {
  readonly id: string;
  /** The centre of its cell. */
  readonly position: Point;
  /** Another beacon's id, "vehicle", or null. */
  readonly parent: string | null;
  /** Where its parent was when it was pointed. A vehicle that lifts off leaves this as it is. */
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
