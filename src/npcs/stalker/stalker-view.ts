import { roomChances } from "../../believe/rooms/room-belief.js";
import { frameTime, tickShare } from "../../core/clock.js";
import { lerp } from "../../core/maths.js";
import type { Spot } from "../../space/rooms/house.js";
import type { DoorScore } from "../predator/door-utility.js";
import { engageRange } from "../predator/hunger.js";
import type { StalkerState, StalkerStateName } from "./state.js";
import type { Tables } from "./tables.js";

/** The fields of a `Stalker` that your game reads in order to draw it. */
export interface StalkerView {
  /** Where the stalker is. The value is interpolated between ticks, so it is smooth at any frame rate. */
  spot: Spot;
  /** 1 for right, and -1 for left. */
  facing: 1 | -1;
  state: StalkerStateName;
  /** Grows from 0, just after a kill, to 1 in `hungerSeconds`, in every state. */
  hunger: number;
  /** How near the player must be for a pursuit, in metres. Hunger widens it from `fedRange` to `starvingRange`. */
  engageRange: number;
  /** The progress of the current blow, from 0 to 1, or null if the stalker is not striking. */
  swing: number | null;
  /** The id of the door that the stalker is coming through, or null. Meanwhile, it is not visible in `spot.room`. */
  passing: string | null;
  /** The id of the door that the stalker stands in, or null. Your game should keep the player from using that door. */
  blocking: string | null;
  /** The chance that the player is in each room, in the order of the house's rooms. */
  chances: readonly number[];
  /** The latest score of each door of its room. The list is empty while the stalker is not going to a door. */
  doorScores: readonly DoorScore[];
  /** The last sound that the stalker heard and the time when it heard it, or null. */
  lastSound: StalkerState["lastSound"];
  /** The sum of every `dt`, in seconds. */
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
