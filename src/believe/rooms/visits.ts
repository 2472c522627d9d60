// A visit to a room follows one of eight plans: each of the three habits is acted on, or is not.
import type { Spot } from "../../space/rooms/house.js";
import type { GraphRoom } from "../../space/rooms/room-graph.js";
import { HABITS, type Habits } from "./player-model.js";

/** Bit n of a plan's number stands for habit n. */
export const PLANS = [0, 1, 2, 3, 4, 5, 6, 7] as const;
const [EXPLORE, TRY_ITEM, GO_ON] = [1, 2, 4];

/** Even turning straight back takes a step, and the rate of leaving has to be finite. */
const SHORTEST_VISIT = 0.5;

export function planChances(habits: Habits): number[] {
  return PLANS.map((plan) =>
    HABITS.reduce((chance, habit, n) => chance * (plan & (1 << n) ? habits[habit] : 1 - habits[habit]), 1),
  );
}

/** How far each plan walks from `entry`, on average over the doors that it may leave by. */
export function planLengths(room: GraphRoom, entry: number, items: readonly Spot[]): number[] {
  const doors = nearestFirst(room.doorways, entry);
  const back = doors.length > 0 ? doors.slice(0, 1) : [entry];
  const onward = doors.length > 1 ? doors.slice(1) : back;
  const itemsHere = items.filter((item) => item.room === room.id);
  const walls = entry < room.width / 2 ? [0, room.width] : [room.width, 0];

  return PLANS.map((plan) => {
    const stops = plan & EXPLORE ? [entry, ...walls] : [entry];
    if (plan & TRY_ITEM) stops.push(...nearestFirst(itemsHere, stops[stops.length - 1]).slice(0, 1));
    return mean((plan & GO_ON ? onward : back).map((exit) => lengthOf([...stops, exit])));
  });
}

/** How far a player walks on a visit, on average over the plans and the doors that they may come in by. */
export function visitLength(room: GraphRoom, habits: Habits, items: readonly Spot[]): number {
  const chances = planChances(habits);
  const entries = room.doorways.length > 0 ? room.doorways.map(({ x }) => x) : [room.width / 2];
  const lengths = entries.map((entry) => dot(chances, planLengths(room, entry, items)));
  return Math.max(SHORTEST_VISIT, mean(lengths));
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, i) => sum + value * b[i], 0);
}

function nearestFirst(spots: readonly Spot[], from: number): number[] {
  return spots.map(({ x }) => x).sort((a, b) => Math.abs(a - from) - Math.abs(b - from));
}

function lengthOf(stops: readonly number[]): number {
  return stops.slice(1).reduce((sum, x, i) => sum + Math.abs(x - stops[i]), 0);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
