import { tickTime } from "../../core/clock.js";
import { lerp } from "../../core/maths.js";
import type { Tracer } from "../../core/trace.js";
import { type GraphRoom, roomIn } from "../../space/rooms/room-graph.js";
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

/** How far the likeliest room leads the next, from 0 to 1. */
export function certainty(chances: readonly number[]): number {
  let [first, second] = [0, 0];
  for (const chance of chances)
    [first, second] = chance > first ? [chance, first] : [first, Math.max(second, chance)];
  // The chances add up to 1 only within rounding, and seeing the player must count as exactly 1.
  return (first - second) / chances.reduce((sum, chance) => sum + chance);
}

export function engageRange({ hunger, options }: StalkerState): number {
  return lerp(options.fedRange, options.starvingRange, hunger);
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
