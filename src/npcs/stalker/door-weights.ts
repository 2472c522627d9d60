// How much each thing about a door matters to the stalker, in each state.
import type { GivenWeights, WeightsByState } from "../predator/door-utility.js";

export interface DoorWeights {
  /** For each ten metres nearer that it leads to where the player is believed to be. */
  readonly closeness: number;
  /** For the chance that the player is just behind it. */
  readonly faceToFace: number;
  /** For each second that it takes to reach at the default speed. */
  readonly seconds: number;
  /** If it leads to the starting room. Before the ritual such a door is not scored at all. */
  readonly toStart: number;
  /** If it is the door that the stalker came in by. */
  readonly goingBack: number;
  /** If the player stands in the way. */
  readonly playerBetween: number;
}

export type DoorWeightsByState = WeightsByState<DoorWeights>;
export type GivenDoorWeights = GivenWeights<DoorWeights>;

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
