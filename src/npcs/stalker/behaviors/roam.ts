// The states that go from door to door. They differ in pace, in where they aim, and in how they weigh a door.
import { chooseRoom } from "../../../believe/rooms/choose-room.js";
import { orNull } from "../../../core/shape.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import type { Spot } from "../../../space/rooms/house.js";
import { doorName } from "../../../space/rooms/names.js";
import { farSide, middleOf, roomIn } from "../../../space/rooms/room-graph.js";
import { type DoorState, pickDoor, traceDoorChoice } from "../../predator/door-utility.js";
import { likeliestRoom, ownRoom, stalkedRoom, type StalkerContext } from "../context.js";
import { scoreDoors } from "../door-scores.js";
import { stepTowards, takeDoor } from "../movement.js";
import { markingDoor } from "../overlays.js";

const TICKS_PER_POLL = 10;

interface RoamSpec {
  readonly state: DoorState;
  readonly pace: "speed" | "wanderSpeed" | "fleeSpeed";
  /** The place that `closeness` is measured to, given the door chosen so far. */
  readonly aim: (context: StalkerContext, door: string | null) => Spot;
}

interface RoamState {
  door: string | null;
  ticks: number;
  hasLookedIn: boolean;
}

export function search(): Behavior<StalkerContext> {
  return roam({ state: "searching", pace: "speed", aim: searchTarget });
}

export function closeIn(): Behavior<StalkerContext> {
  return roam({
    state: "stalking",
    pace: "speed",
    aim: (context) => middleOf(context.walkGraph, stalkedRoom(context)),
  });
}

export function wander(): Behavior<StalkerContext> {
  return roam({
    state: "wandering",
    pace: "wanderSpeed",
    aim: believedSpot,
  });
}

export function flee(): Behavior<StalkerContext> {
  return roam({ state: "fleeing", pace: "fleeSpeed", aim: believedSpot });
}

/** The likeliest room may be far away, so it picks the best chance per metre, which also clears rooms on the way. */
function searchTarget(context: StalkerContext, door: string | null): Spot {
  const choice = chooseRoom(
    context.walkGraph,
    context.chances,
    context.state.spot,
    door,
    context.state.cameBy,
  );
  return choice ? middleOf(context.walkGraph, choice.room) : believedSpot(context);
}

function believedSpot(context: StalkerContext): Spot {
  const { spot, quarry } = context.state;
  return quarry ? { room: spot.room, x: quarry.x } : middleOf(context.walkGraph, likeliestRoom(context).id);
}

/** Succeeds on taking a door. With none to take, it waits in the middle of the room. */
function roam(spec: RoamSpec): Behavior<StalkerContext> {
  return action<StalkerContext, RoamState>("take a door", {
    remembers: { door: orNull("id"), ticks: "count", hasLookedIn: "flag" },
    start: (context) => ({ door: null, ticks: 0, hasLookedIn: !wouldOscillate(context) }),
    tick(context, roaming) {
      const speed = context.state.options[spec.pace];
      if (roaming.ticks++ % TICKS_PER_POLL === 0) roaming.door = chooseDoor(context, spec, roaming.door);
      const { width, doorways } = ownRoom(context);
      const doorway = doorways.find(({ door }) => door === roaming.door);
      if (!doorway || !roaming.hasLookedIn) {
        if (stepTowards(context, width / 2, speed)) roaming.hasLookedIn = true;
        return "running";
      }
      if (!stepTowards(context, doorway.x, speed)) return "running";
      takeDoor(context, doorway);
      return "success";
    },
    abort: ({ state }) => void (state.doorScores = []),
  });
}

function chooseDoor(context: StalkerContext, spec: RoamSpec, current: string | null): string | null {
  const { state } = context;
  const weighed = scoreDoors(context, state.doorWeights[spec.state], spec.aim(context, current));
  state.doorScores = pickDoor(weighed, spec.state, current, state.options.doorJitter, state.random);
  const chosen = state.doorScores.find(({ isChosen }) => isChosen)?.door ?? null;
  const { trace, walkGraph } = context;
  if (chosen !== null && trace) {
    const mark = markingDoor(walkGraph, state.spot.room, chosen);
    traceDoorChoice(
      (note) => trace({ ...note, ...mark }),
      doorName(walkGraph, state.spot.room, chosen),
      weighed.length,
    );
  }
  return chosen;
}

/** Whether it can reach only two rooms. It must then walk into each, or it would oscillate in the doorway. */
function wouldOscillate(context: StalkerContext): boolean {
  const { walkGraph, state } = context;
  const neighboursOf = (room: string): Set<string> =>
    new Set(
      roomIn(walkGraph, room)
        .doorways.map((doorway) => farSide(walkGraph, doorway).room)
        .filter((beyond) => !walkGraph.avoid.includes(beyond)),
    );
  if (state.cameBy === null || state.quarry !== null) return false;
  const neighbours = [...neighboursOf(state.spot.room)];
  return neighbours.length === 1 && neighboursOf(neighbours[0]).size === 1;
}
