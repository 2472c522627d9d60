import type { Spot } from "../../space/rooms/house.js";
import { doorName } from "../../space/rooms/names.js";
import { distanceThrough, type Doorway, farSide, roomIn } from "../../space/rooms/room-graph.js";
import { CLOSENESS_UNIT, type ScoredDoor, scoreDoor } from "../predator/door-utility.js";
import { ownRoom, type StalkerContext } from "./context.js";
import type { DoorWeights } from "./door-weights.js";
import { STALKER_OPTIONS } from "./options.js";

/** A place with no way to it counts as this many metres off. */
const UNREACHABLE_DISTANCE = 1000;
/** Time is counted at this pace. At its own, a slow stalker would always prefer the door that it came in by. */
const USUAL_SPEED = STALKER_OPTIONS.speed.default;
/** A player up to this many metres beyond a door is as good as in front of it. */
const ARMS_LENGTH = 0.5;

/** Scores each door of its room that it may take, given where it believes the player is. */
export function scoreDoors(context: StalkerContext, weights: DoorWeights, believed: Spot): ScoredDoor[] {
  const {
    walkGraph,
    chances,
    state: { spot, quarry, cameBy },
  } = context;
  const beyond = (doorway: Doorway): string => farSide(walkGraph, doorway).room;
  const factorsOf = (doorway: Doorway): DoorWeights => ({
    closeness:
      -Math.min(UNREACHABLE_DISTANCE, distanceThrough(walkGraph, doorway, believed)) / CLOSENESS_UNIT,
    faceToFace: chances[roomIn(walkGraph, beyond(doorway)).index],
    seconds: Math.abs(doorway.x - spot.x) / USUAL_SPEED,
    toStart: Number(beyond(doorway) === walkGraph.house.start),
    goingBack: Number(doorway.door === cameBy),
    playerBetween: Number(
      quarry !== null &&
        (quarry.x - spot.x) * (doorway.x - spot.x) > 0 &&
        Math.abs(quarry.x - spot.x) <= Math.abs(doorway.x - spot.x) + ARMS_LENGTH,
    ),
  });
  return ownRoom(context)
    .doorways.filter((doorway) => !walkGraph.avoid.includes(beyond(doorway)))
    .map((doorway) => {
      const label = (): string => doorName(walkGraph, doorway.room, doorway.door);
      return scoreDoor(doorway.door, factorsOf(doorway), weights, label, context.trace);
    });
}
