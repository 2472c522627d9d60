import { checkFields, checkNumber, checkObject } from "../../core/checks.js";
import { type Consideration, scoreBy, weightedSum } from "../../core/scoring.js";
import type { Spot } from "../../space/rooms/house.js";
import { doorName } from "../../space/rooms/names.js";
import { distanceThrough, type Doorway, farSide, roomIn } from "../../space/rooms/room-graph.js";
import { type Mind, ownRoom } from "./mind.js";
import { STALKER_OPTIONS } from "./options.js";
import type { DoorScore } from "./state.js";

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

/** Pursuit takes no doors. */
export type DoorWeightsByState = Readonly<
  Record<"searching" | "stalking" | "wandering" | "fleeing", DoorWeights>
>;
export type GivenDoorWeights = { readonly [State in keyof DoorWeightsByState]?: Partial<DoorWeights> };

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

export function resolveDoorWeights(given: GivenDoorWeights): DoorWeightsByState {
  checkObject("doorWeights", given);
  checkFields("state in doorWeights", given, Object.keys(DOOR_WEIGHTS));
  const resolve = (state: keyof DoorWeightsByState): DoorWeights => {
    if (given[state] !== undefined) checkObject(`doorWeights.${state}`, given[state]);
    const weights = { ...DOOR_WEIGHTS[state], ...given[state] };
    checkFields("door factor", weights, Object.keys(DOOR_WEIGHTS[state]));
    for (const [factor, weight] of Object.entries(weights))
      checkNumber(`doorWeights.${state}.${factor}`, weight);
    return weights;
  };
  return {
    searching: resolve("searching"),
    stalking: resolve("stalking"),
    wandering: resolve("wandering"),
    fleeing: resolve("fleeing"),
  };
}

/** A place with no way to it counts as this many metres off. */
const NO_WAY = 1000;
/** Time is counted at this pace. At its own, a slow stalker would always prefer the door that it came in by. */
const USUAL_SPEED = STALKER_OPTIONS.speed.default;
/** A player up to this many metres beyond a door is as good as in front of it. */
const ARMS_LENGTH = 0.5;

export type WeighedDoor = Omit<DoorScore, "isChosen">;

/** Scores each door of its room that it may take, given where it believes the player is. */
export function scoreDoors(mind: Mind, weights: DoorWeights, believed: Spot): WeighedDoor[] {
  const {
    ways,
    chances,
    state: { spot, quarry, cameBy },
  } = mind;
  const beyond = (doorway: Doorway): string => farSide(ways, doorway).room;
  const measures: Record<keyof DoorWeights, (doorway: Doorway) => number> = {
    closeness: (doorway) => -Math.min(NO_WAY, distanceThrough(ways, doorway, believed)) / 10,
    faceToFace: (doorway) => chances[roomIn(ways, beyond(doorway)).index],
    seconds: ({ x }) => Math.abs(x - spot.x) / USUAL_SPEED,
    toStart: (doorway) => Number(beyond(doorway) === ways.house.start),
    goingBack: ({ door }) => Number(door === cameBy),
    playerBetween: ({ x }) =>
      Number(
        quarry !== null &&
          (quarry.x - spot.x) * (x - spot.x) > 0 &&
          Math.abs(quarry.x - spot.x) <= Math.abs(x - spot.x) + ARMS_LENGTH,
      ),
  };
  const considerations = Object.entries(measures).map(([name, measure]): Consideration<Mind, Doorway> => ({
    name,
    measure: (_, doorway) => measure(doorway),
    weight: weights[name as keyof DoorWeights],
  }));
  return ownRoom(mind)
    .doorways.filter((doorway) => !ways.avoid.includes(beyond(doorway)))
    .map((doorway) => {
      const { score, parts } = scoreBy(doorway.door, considerations, weightedSum, mind, doorway);
      const factors = Object.fromEntries(considerations.map(({ name }, i) => [name, parts[i]]));
      mind.trace?.({
        stage: "weighed",
        part: "doors",
        label: doorName(mind.ways, doorway.room, doorway.door),
        values: { ...factors, score },
      });
      return { door: doorway.door, score, factors };
    });
}
