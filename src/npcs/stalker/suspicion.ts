// One creak can shake the belief for a moment. A stalker that acted on each would turn to and fro, so it
// holds on to the room that it was last sure of until the doubt has lasted.
import { TICKS_PER_SECOND } from "../../core/stepper.js";
import { roomDistance } from "../../space/rooms/room-graph.js";
import { certainty, likeliestRoom, type Mind } from "./mind.js";
import type { StalkerState } from "./state.js";

/** Doubt begins at this share of the certainty at which stalking does. */
const HYSTERESIS = 0.8;
const DOUBT_SECONDS = 1.5;

export function updateSuspicion(mind: Mind): void {
  const { state, chances } = mind;
  const isInDoubt = certainty(chances) < state.options.stalkAt * HYSTERESIS;
  state.doubtTicks = isInDoubt ? state.doubtTicks + 1 : 0;
  if (!isInDoubt || state.suspect === null || state.suspect === state.spot.room)
    state.suspect = likeliestRoom(mind).id;
}

/** The room to stalk. A player who is beyond the starting room can only come this way through it. */
export function stalkedRoom({ ways, state: { spot, suspect } }: Mind): string {
  return suspect !== null && roomDistance(ways, spot.room, suspect) < Infinity ? suspect : ways.house.start;
}

export function isSure({ chances, state }: Mind): boolean {
  return certainty(chances) >= state.options.stalkAt;
}

export function hasLostTrack({ state }: Mind): boolean {
  return state.doubtTicks >= DOUBT_SECONDS * TICKS_PER_SECOND;
}

/** No certainty is above 1. */
export function onlySearches({ options }: StalkerState): boolean {
  return options.stalkAt > 1;
}
