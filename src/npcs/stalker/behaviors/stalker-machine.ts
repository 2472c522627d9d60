import type { Behavior } from "../../../decide/behavior.js";
import { type Machine, machine } from "../../../decide/machine/machine.js";
import { engageRange, type StalkerContext } from "../context.js";
import type { StalkerStateName } from "../state.js";
import { hasLostTrack, isSure } from "../suspicion.js";
import { pursue } from "./pursue.js";
import { flee, search, wander } from "./roam.js";
import { stalk } from "./stalk.js";

const sharesRoom = ({ state }: StalkerContext): boolean => state.quarry !== null;
const isAlone = ({ state }: StalkerContext): boolean => state.quarry === null;
const isInRange = ({ state }: StalkerContext): boolean =>
  state.quarry !== null && Math.abs(state.quarry.x - state.spot.x) <= engageRange(state);

/** No transition joins the first three states to the last two. The end of the ritual forces that. */
export function stalkerMachine(): Machine<StalkerContext, StalkerStateName> {
  const named = (name: StalkerStateName, does: Behavior<StalkerContext>) => ({
    does,
    enter: ({ state }: StalkerContext) => void Object.assign(state, { name, doorScores: [] }),
  });
  return machine({
    initial: "searching",
    states: {
      searching: {
        ...named("searching", search()),
        transitions: [{ to: "stalking", when: isSure, because: "it is sure of the room" }],
      },
      stalking: {
        ...named("stalking", stalk()),
        transitions: [
          { to: "pursuing", when: isInRange, because: "the player is in range" },
          { to: "searching", when: hasLostTrack, because: "it is no longer sure" },
        ],
      },
      pursuing: {
        ...named("pursuing", pursue()),
        transitions: [{ to: "stalking", when: isAlone, because: "the player is gone" }],
      },
      wandering: {
        ...named("wandering", wander()),
        transitions: [{ to: "fleeing", when: sharesRoom, because: "the player is here" }],
      },
      fleeing: {
        ...named("fleeing", flee()),
        transitions: [{ to: "wandering", when: isAlone, because: "it is alone" }],
      },
    },
  });
}
