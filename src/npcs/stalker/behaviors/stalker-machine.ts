import type { Machine } from "../../../decide/machine/machine.js";
import { engageRange } from "../../predator/hunger.js";
import { predatorMachine } from "../../predator/state-machine.js";
import { certaintyOf, describeCertainty, hasLostTrack } from "../../predator/suspicion.js";
import type { StalkerContext } from "../context.js";
import type { StalkerStateName } from "../state.js";
import { pursue } from "./pursue.js";
import { flee, search, wander } from "./roam.js";
import { stalk } from "./stalk.js";

/** No transition joins the first three states to the last two. The end of the ritual forces that. */
export function stalkerMachine(): Machine<StalkerContext, StalkerStateName> {
  return predatorMachine<StalkerContext>({
    does: {
      searching: search(),
      stalking: stalk(),
      pursuing: pursue(),
      wandering: wander(),
      fleeing: flee(),
    },
    isSure: ({ chances, state }) => certaintyOf(chances) >= state.options.stalkAt,
    hasLostTrack: ({ state }) => hasLostTrack(state),
    seesPrey: ({ state }) => state.quarry !== null,
    isInRange: ({ state: { quarry, spot, hunger, options } }) =>
      quarry !== null && Math.abs(quarry.x - spot.x) <= engageRange(hunger, options),
    explain: {
      certainty: ({ chances, state }) => describeCertainty(certaintyOf(chances), state.options.stalkAt),
      range: ({ state: { quarry, spot, hunger, options } }) =>
        `the player is ${Math.abs(quarry!.x - spot.x).toFixed(1)} m off, and it attacks within ${engageRange(hunger, options).toFixed(1)}`,
      sight: () => "it does not see the player",
    },
    enter: ({ state }, name) => void Object.assign(state, { name, doorScores: [] }),
  });
}
