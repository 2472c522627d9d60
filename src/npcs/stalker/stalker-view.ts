import { roomChances } from "../../believe/rooms/room-belief.js";
import { frameTime, tickShare } from "../../core/clock.js";
import { lerp } from "../../core/maths.js";
import type { Spot } from "../../space/rooms/house.js";
import type { DoorScore } from "../predator/door-utility.js";
import { engageRange } from "../predator/hunger.js";
import type { StalkerState, StalkerStateName } from "./state.js";
import type { Tables } from "./tables.js";

/** The stalker as the game reads it. */
export interface StalkerView {
  /** Smooth at any frame rate. */
  spot: Spot;
  /** 1 for right, and -1 for left. */
  facing: 1 | -1;
  state: StalkerStateName;
  /** From 0 to 1. */
  hunger: number;
  /** How near the player must be for it to pursue, in metres. */
  engageRange: number;
  /** How far through a blow it is, from 0 to 1. */
  swing: number | null;
  /** The id of the door that it is coming through. It is not yet in sight in `spot.room`. */
  passing: string | null;
  /** The id of the door that it stands in. The game should not let the player through. */
  blocking: string | null;
  /** The chance that the player is in each room, in the order of the house's rooms. */
  chances: readonly number[];
  /** Of the doors of its room, as last weighed. */
  doorScores: readonly DoorScore[];
  lastSound: StalkerState["lastSound"];
  /** The sum of every `dt`. */
  time: number;
}

export function viewOf(state: StalkerState, tables: Tables): StalkerView {
  const { spot, facing, hunger, swing, blocking, doorScores, lastSound, clock } = state;
  return {
    spot: { room: spot.room, x: lerp(state.before, spot.x, tickShare(clock)) },
    facing,
    state: state.name,
    hunger,
    engageRange: engageRange(hunger, state.options),
    swing,
    passing: state.passing?.door ?? null,
    blocking,
    chances: roomChances(tables.tracker, state.belief),
    doorScores: doorScores.map((score) => ({ ...score, factors: { ...score.factors } })),
    lastSound: lastSound && { ...lastSound },
    time: frameTime(clock),
  };
}
