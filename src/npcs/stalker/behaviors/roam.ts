// The states that go from door to door. They differ in pace, in where they aim, and in how they weigh a door.
import { chooseRoom } from "../../../believe/rooms/choose-room.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { pickHighest } from "../../../decide/utility/pickers.js";
import type { Spot } from "../../../space/rooms/house.js";
import { middleOf } from "../../../space/rooms/room-graph.js";
import { type DoorWeightsByState, scoreDoors } from "../door-scores.js";
import { likeliestRoom, type Mind, ownRoom } from "../mind.js";
import { stepTowards, takeDoor } from "../moves.js";

const TICKS_PER_POLL = 10;
/** What a rival door must beat the chosen one by, besides the jitter. */
const LOYALTY = 0.1;
/** A wanderer's jitter, as a multiple of the usual. */
const WANDERLUST = 10;

export function search(): Behavior<Mind> {
  // The likeliest room may be far off, so it goes for the most chance for the walk, and clears rooms on the way.
  return roam("searching", "speed", (mind, door) => {
    const choice = chooseRoom(mind.ways, mind.chances, mind.state.spot, door, mind.state.cameBy);
    return choice ? middleOf(mind.ways, choice.room) : believedSpot(mind);
  });
}

export function closeIn(): Behavior<Mind> {
  return roam("stalking", "speed", believedSpot);
}

export function wander(): Behavior<Mind> {
  return roam("wandering", "wanderSpeed", believedSpot, WANDERLUST);
}

export function flee(): Behavior<Mind> {
  return roam("fleeing", "fleeSpeed", believedSpot);
}

function believedSpot(mind: Mind): Spot {
  const { spot, quarry } = mind.state;
  return quarry ? { room: spot.room, x: quarry.x } : middleOf(mind.ways, likeliestRoom(mind).id);
}

/** Succeeds on taking a door. */
function roam(
  name: keyof DoorWeightsByState,
  pace: "speed" | "wanderSpeed" | "fleeSpeed",
  aim: (mind: Mind, door: string | null) => Spot,
  jitters = 1,
): Behavior<Mind> {
  return action<Mind, { door: string | null; ticks: number }>(`take a door, ${name}`, {
    start: () => ({ door: null, ticks: 0 }),
    tick(mind, errand) {
      const { state } = mind;
      if (errand.ticks++ % TICKS_PER_POLL === 0) {
        const jitter = state.options.doorJitter * jitters;
        state.doorScores = scoreDoors(mind, state.doorWeights[name], aim(mind, errand.door));
        const scores = state.doorScores.map(
          ({ door, score }) => score + (door === errand.door ? LOYALTY + jitter : 0),
        );
        errand.door =
          scores.length > 0 ? state.doorScores[pickHighest(jitter)(scores, state.random)].door : null;
        state.doorScores = state.doorScores.map((score) => ({
          ...score,
          isChosen: score.door === errand.door,
        }));
      }
      const doorway = ownRoom(mind).doorways.find(({ door }) => door === errand.door);
      if (!doorway || !stepTowards(mind, doorway.x, state.options[pace])) return "running";
      takeDoor(mind, doorway);
      return "success";
    },
  });
}
