// How much each thing about a door matters to the stalker, in each state.
import type { GivenWeights, WeightsByState } from "../predator/door-utility.js";

/**
 * How much each fact about a door adds to that door's score, in one of the stalker's states. A negative weight makes
 * the stalker avoid such doors.
 */
export interface DoorWeights {
  /** Added for every 10 metres by which the door leads nearer to where the stalker believes the player is. */
  readonly closeness: number;
  /** Multiplied by the chance that the player is in the room behind the door. */
  readonly faceToFace: number;
  /** Added for each second of the walk to the door, counted at the default `speed` so that it suits any speed. */
  readonly seconds: number;
  /** Added if the door leads to the starting room. Before `noteRitualDone`, such a door is not scored at all. */
  readonly toStart: number;
  /** Added if the stalker came in by this door. */
  readonly goingBack: number;
  /** Added if the player stands between the stalker and the door. */
  readonly playerBetween: number;
}

export type DoorWeightsByState = WeightsByState<DoorWeights>;
/** Changes to `DOOR_WEIGHTS`, by state, such as `{ fleeing: { playerBetween: 0 } }`. */
export type GivenDoorWeights = GivenWeights<DoorWeights>;

/**
 * The default weights with which the stalker scores doors, for each state except `pursuing`. Change any of them with
 * the `doorWeights` of `createStalker`.
 *
 * Three times a second, the stalker scores each door of its room by a weighted sum. It adds a random amount of up to
 * `doorJitter` to each score and a bonus to the door that it chose last, and takes the best.
 */
export const DOOR_WEIGHTS: DoorWeightsByState = {
  searching: {
    closeness: 1,
    faceToFace: 0.3,
    seconds: -0.275,
    toStart: 0,
    goingBack: -0.05,
    playerBetween: -0.5,
  },
  stalking: {
    closeness: 1,
    faceToFace: -1,
    seconds: -0.275,
    toStart: 0,
    goingBack: -0.1,
    playerBetween: -0.5,
  },
  wandering: {
    closeness: -0.15,
    faceToFace: -3,
    seconds: -0.02,
    toStart: -0.1,
    goingBack: -0.6,
    playerBetween: -1,
  },
  fleeing: { closeness: -0.1, faceToFace: 0, seconds: -0.6, toStart: 0, goingBack: 0.1, playerBetween: -3 },
};
