import { type Consideration, scoreBy, weightedSum } from "../../core/scoring.js";
import type { Spot } from "../../space/rooms/house.js";
import { doorName } from "../../space/rooms/names.js";
import { distanceThrough, type Doorway, farSide, roomIn } from "../../space/rooms/room-graph.js";
import { ownRoom, type StalkerContext } from "./context.js";
import type { DoorWeights } from "./door-weights.js";
import { STALKER_OPTIONS } from "./options.js";
import type { DoorScore } from "./state.js";

/** Closeness is counted in units of this many metres. */
const CLOSENESS_UNIT = 10;
/** A place with no way to it counts as this many metres off. */
const UNREACHABLE_DISTANCE = 1000;
/** Time is counted at this pace. At its own, a slow stalker would always prefer the door that it came in by. */
const USUAL_SPEED = STALKER_OPTIONS.speed.default;
/** A player up to this many metres beyond a door is as good as in front of it. */
const ARMS_LENGTH = 0.5;

export type ScoredDoor = Omit<DoorScore, "isChosen">;

/** Scores each door of its room that it may take, given where it believes the player is. */
export function scoreDoors(context: StalkerContext, weights: DoorWeights, believed: Spot): ScoredDoor[] {
  const {
    walkGraph,
    chances,
    state: { spot, quarry, cameBy },
  } = context;
  const beyond = (doorway: Doorway): string => farSide(walkGraph, doorway).room;
  const measures: Record<keyof DoorWeights, (doorway: Doorway) => number> = {
    closeness: (doorway) =>
      -Math.min(UNREACHABLE_DISTANCE, distanceThrough(walkGraph, doorway, believed)) / CLOSENESS_UNIT,
    faceToFace: (doorway) => chances[roomIn(walkGraph, beyond(doorway)).index],
    seconds: ({ x }) => Math.abs(x - spot.x) / USUAL_SPEED,
    toStart: (doorway) => Number(beyond(doorway) === walkGraph.house.start),
    goingBack: ({ door }) => Number(door === cameBy),
    playerBetween: ({ x }) =>
      Number(
        quarry !== null &&
          (quarry.x - spot.x) * (x - spot.x) > 0 &&
          Math.abs(quarry.x - spot.x) <= Math.abs(x - spot.x) + ARMS_LENGTH,
      ),
  };
  const considerations = Object.entries(measures).map(
    ([name, measure]): Consideration<StalkerContext, Doorway> => ({
      name,
      measure: (_, doorway) => measure(doorway),
      weight: weights[name as keyof DoorWeights],
    }),
  );
  return ownRoom(context)
    .doorways.filter((doorway) => !walkGraph.avoid.includes(beyond(doorway)))
    .map((doorway) => {
      const { score, parts } = scoreBy(doorway.door, considerations, weightedSum, context, doorway);
      const factors = Object.fromEntries(considerations.map(({ name }, i) => [name, parts[i]]));
      context.trace?.({
        stage: "weighed",
        part: "doors",
        label: doorName(context.walkGraph, doorway.room, doorway.door),
        values: { ...factors, score },
      });
      return { door: doorway.door, score, factors };
    });
}
