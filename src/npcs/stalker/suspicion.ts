// Hysteresis on the suspected room. One stray noise can shift the belief for a moment, and reacting to each would make
// the stalker oscillate. So it keeps the last room that it was sure of until the doubt has lasted a while.
import { TICKS_PER_SECOND } from "../../core/stepper.js";
import { roomDistance } from "../../space/rooms/room-graph.js";
import { certainty, likeliestRoom, type StalkerContext } from "./context.js";
import type { StalkerState } from "./state.js";

/** Doubt begins at this share of the certainty at which stalking does. */
const HYSTERESIS = 0.8;
const DOUBT_SECONDS = 1.5;

export function updateSuspicion(context: StalkerContext): void {
  const { state, chances } = context;
  const isInDoubt = certainty(chances) < state.options.stalkAt * HYSTERESIS;
  state.doubtTicks = isInDoubt ? state.doubtTicks + 1 : 0;
  if (!isInDoubt || state.suspect === null || state.suspect === state.spot.room)
    state.suspect = likeliestRoom(context).id;
}

/** The room to stalk. A player who is beyond the starting room can only come this way through it. */
export function stalkedRoom({ walkGraph, state: { spot, suspect } }: StalkerContext): string {
  return suspect !== null && roomDistance(walkGraph, spot.room, suspect) < Infinity
    ? suspect
    : walkGraph.house.start;
}

export function isSure({ chances, state }: StalkerContext): boolean {
  return certainty(chances) >= state.options.stalkAt;
}

export function hasLostTrack({ state }: StalkerContext): boolean {
  return state.doubtTicks >= DOUBT_SECONDS * TICKS_PER_SECOND;
}

/** No certainty is above 1. */
export function onlySearches({ options }: StalkerState): boolean {
  return options.stalkAt > 1;
}
