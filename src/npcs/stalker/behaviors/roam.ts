// The states that go from door to door. They differ in pace, in where they aim, and in how they weigh a door.
import { chooseRoom } from "../../../believe/rooms/choose-room.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { pickHighest } from "../../../decide/utility/pickers.js";
import type { Spot } from "../../../space/rooms/house.js";
import { doorName } from "../../../space/rooms/names.js";
import { farSide, middleOf, roomIn } from "../../../space/rooms/room-graph.js";
import { scoreDoors, type WeighedDoor } from "../door-scores.js";
import type { DoorWeightsByState } from "../door-weights.js";
import { likeliestRoom, type Mind, ownRoom } from "../mind.js";
import { stepTowards, takeDoor } from "../moves.js";
import { stalkedRoom } from "../suspicion.js";

const TICKS_PER_POLL = 10;
/** What a rival door must beat the chosen one by, besides the jitter. */
const LOYALTY = 0.1;
/** A wanderer's jitter, as a multiple of the usual. */
const WANDERLUST = 10;
/** A wanderer will not open a door with more than this chance of the player behind it. */
const TOO_RISKY = 0.5;

interface Manner {
  readonly state: keyof DoorWeightsByState;
  readonly pace: "speed" | "wanderSpeed" | "fleeSpeed";
  /** The place that `closeness` is measured to, given the door chosen so far. */
  readonly aim: (mind: Mind, door: string | null) => Spot;
  /** As a multiple of `doorJitter`. By default, 1. */
  readonly jitters?: number;
  /** By default, it dares take any door. */
  readonly dares?: (door: WeighedDoor) => boolean;
}

interface Errand {
  door: string | null;
  ticks: number;
  hasLookedIn: boolean;
}

export function search(): Behavior<Mind> {
  return roam({ state: "searching", pace: "speed", aim: bestBet });
}

export function closeIn(): Behavior<Mind> {
  return roam({ state: "stalking", pace: "speed", aim: (mind) => middleOf(mind.ways, stalkedRoom(mind)) });
}

export function wander(): Behavior<Mind> {
  return roam({
    state: "wandering",
    pace: "wanderSpeed",
    aim: believedSpot,
    jitters: WANDERLUST,
    dares: ({ factors }) => factors.faceToFace <= TOO_RISKY,
  });
}

export function flee(): Behavior<Mind> {
  return roam({ state: "fleeing", pace: "fleeSpeed", aim: believedSpot });
}

/** The likeliest room may be far off, so it goes for the most chance for the walk, and clears rooms on the way. */
function bestBet(mind: Mind, door: string | null): Spot {
  const choice = chooseRoom(mind.ways, mind.chances, mind.state.spot, door, mind.state.cameBy);
  return choice ? middleOf(mind.ways, choice.room) : believedSpot(mind);
}

function believedSpot(mind: Mind): Spot {
  const { spot, quarry } = mind.state;
  return quarry ? { room: spot.room, x: quarry.x } : middleOf(mind.ways, likeliestRoom(mind).id);
}

/** Succeeds on taking a door. With none to take, it waits in the middle of the room. */
function roam(manner: Manner): Behavior<Mind> {
  return action<Mind, Errand>("take a door", {
    start: (mind) => ({ door: null, ticks: 0, hasLookedIn: !wouldShuttle(mind) }),
    tick(mind, errand) {
      const speed = mind.state.options[manner.pace];
      if (errand.ticks++ % TICKS_PER_POLL === 0) errand.door = chooseDoor(mind, manner, errand.door);
      const { width, doorways } = ownRoom(mind);
      const doorway = doorways.find(({ door }) => door === errand.door);
      if (!doorway || !errand.hasLookedIn) {
        if (stepTowards(mind, width / 2, speed)) errand.hasLookedIn = true;
        return "running";
      }
      if (!stepTowards(mind, doorway.x, speed)) return "running";
      takeDoor(mind, doorway);
      return "success";
    },
    abort: ({ state }) => void (state.doorScores = []),
  });
}

function chooseDoor(mind: Mind, manner: Manner, current: string | null): string | null {
  const { state } = mind;
  const { aim, jitters = 1, dares = () => true } = manner;
  const jitter = state.options.doorJitter * jitters;
  const weighed = scoreDoors(mind, state.doorWeights[manner.state], aim(mind, current));
  const choices = weighed.filter(dares);
  const scores = choices.map(({ door, score }) => score + (door === current ? LOYALTY + jitter : 0));
  const chosen = choices.length > 0 ? choices[pickHighest(jitter)(scores, state.random)].door : null;
  state.doorScores = weighed.map((score) => ({ ...score, isChosen: score.door === chosen }));
  if (chosen !== null && mind.trace) {
    const label = doorName(mind.ways, state.spot.room, chosen);
    const says =
      weighed.length > 1 ? `picked ${label}, out of ${weighed.length}` : `${label} is the only way on`;
    mind.trace({ stage: "chose", part: "doors", label, says });
  }
  return chosen;
}

/** With only two rooms to go between, turning round on each threshold would never get it out of the doorway. */
function wouldShuttle(mind: Mind): boolean {
  const { ways, state } = mind;
  const neighboursOf = (room: string): Set<string> =>
    new Set(
      roomIn(ways, room)
        .doorways.map((doorway) => farSide(ways, doorway).room)
        .filter((beyond) => !ways.avoid.includes(beyond)),
    );
  if (state.cameBy === null || state.quarry !== null) return false;
  const neighbours = [...neighboursOf(state.spot.room)];
  return neighbours.length === 1 && neighboursOf(neighbours[0]).size === 1;
}
