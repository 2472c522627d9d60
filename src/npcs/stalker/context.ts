import { tickTime } from "../../core/clock.js";
import type { Tracer } from "../../core/trace.js";
import { type GraphRoom, roomDistance, roomIn } from "../../space/rooms/room-graph.js";
import type { StalkerState, UntimedEvent } from "./state.js";
import type { Tables } from "./tables.js";

/** The blackboard that the stalker's behaviours are given in one tick. It holds no truth about the player. */
export interface StalkerContext extends Tables {
  readonly state: StalkerState;
  /** By room, in the graph's order. */
  readonly chances: readonly number[];
  readonly seesWantedItem: boolean;
  readonly itemsPlaced: number;
  readonly trace: Tracer | undefined;
}

export function ownRoom({ walkGraph, state }: StalkerContext): GraphRoom {
  return roomIn(walkGraph, state.spot.room);
}

export function likeliestRoom({ walkGraph, chances }: StalkerContext): GraphRoom {
  return walkGraph.rooms[chances.indexOf(Math.max(...chances))];
}

/** The room to stalk. A player who is beyond the starting room can only come this way through it. */
export function stalkedRoom({ walkGraph, state: { spot, suspect } }: StalkerContext): string {
  return suspect !== null && roomDistance(walkGraph, spot.room, suspect) < Infinity
    ? suspect
    : walkGraph.house.start;
}

/** No certainty is above 1. */
export function onlySearches({ options }: StalkerState): boolean {
  return options.stalkAt > 1;
}

/** How far ahead a blow lands. In a narrow room it is shortened, or the middle could never be hit. */
export function reach(context: StalkerContext): number {
  return Math.min(context.state.options.attackRange, ownRoom(context).width / 2);
}

export function nearest<Place extends { readonly x: number }>(places: readonly Place[], x: number): Place {
  return places.reduce((best, place) => (Math.abs(place.x - x) < Math.abs(best.x - x) ? place : best));
}

export function emit(state: StalkerState, event: UntimedEvent): void {
  state.events.push({ ...event, time: tickTime(state.clock) });
}
