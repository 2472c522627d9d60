// Between its two doors, a visit to a room follows one of four plans: with or without exploring, and
// with or without trying an item.
import { checkObject } from "../../core/checks.js";
import { lerp } from "../../core/maths.js";
import { resolveOptions } from "../../core/options.js";
import type { Spot } from "../../space/rooms/house.js";
import { checkSpots, type GraphRoom, type RoomGraph, roomIn } from "../../space/rooms/room-graph.js";
import { PLAYER_PACE_OPTIONS, type PlayerPace } from "./options.js";
import { checkPlayerModel, type Habits, type PlayerModel } from "./player-model.js";

export const PLANS = [
  { explores: false, triesItem: false },
  { explores: false, triesItem: true },
  { explores: true, triesItem: false },
  { explores: true, triesItem: true },
] as const;

/** Even turning straight back takes a step, and the rate of leaving has to be finite. */
const SHORTEST_VISIT = 0.5;

export function planChances({ explore, tryItem }: Omit<Habits, "goOn">): number[] {
  return PLANS.map(
    ({ explores, triesItem }) => (explores ? explore : 1 - explore) * (triesItem ? tryItem : 1 - tryItem),
  );
}

/** How far each plan walks. The doors and the items are given as distances from the left wall. */
export function planLengths(width: number, entry: number, exit: number, items: readonly number[]): number[] {
  return PLANS.map(({ explores, triesItem }) => {
    const stops = [entry, ...(explores ? nearestFirst([0, width], entry) : [])];
    if (triesItem) stops.push(...nearestFirst(items, stops[stops.length - 1]).slice(0, 1));
    return stops.reduce((sum, x, i) => sum + Math.abs((stops[i + 1] ?? exit) - x), 0);
  });
}

/** How far a player walks on a visit, on average over the plans and the doors. */
export function visitLength(room: GraphRoom, habits: Habits, items: readonly Spot[]): number {
  const chances = planChances(habits);
  const itemsHere = placesIn(room, items);
  const doors = room.doorways.length > 0 ? room.doorways.map(({ x }) => x) : [room.width / 2];
  const lengths = doors.map((entry, door) => {
    const byExit = doors.map((exit) => dot(chances, planLengths(room.width, entry, exit, itemsHere)));
    const [back] = byExit.splice(door, 1);
    return byExit.length > 0 ? lerp(back, mean(byExit), habits.goOn) : back;
  });
  return Math.max(SHORTEST_VISIT, mean(lengths));
}

/** Returns the mean speed that a model predicts for the player, in metres a second, including time spent standing. */
export function meanPlayerSpeed(model: PlayerModel, pace: Partial<PlayerPace> = {}): number {
  checkPlayerModel(model);
  const { playerWalkSpeed, playerRunSpeed } = resolveOptions(PLAYER_PACE_OPTIONS, pace);
  return model.shares.walk * playerWalkSpeed + model.shares.run * playerRunSpeed;
}

/**
 * Returns how many seconds a model predicts that the player stays in a room: the mean distance of a visit divided by
 * `meanPlayerSpeed`. The result is Infinity for a player who never moves.
 */
export function stayingSeconds(
  graph: RoomGraph,
  model: PlayerModel,
  room: string,
  options: Partial<PlayerPace> & { readonly items?: readonly Spot[] } = {},
): number {
  checkObject("The options", options);
  const { items = [], ...pace } = options;
  checkSpots(graph, "items", items);
  const speed = meanPlayerSpeed(model, pace);
  return visitLength(roomIn(graph, room), model, items) / speed;
}

export function placesIn({ id }: GraphRoom, spots: readonly Spot[]): number[] {
  return spots.filter(({ room }) => room === id).map(({ x }) => x);
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, i) => sum + value * b[i], 0);
}

function nearestFirst(places: readonly number[], from: number): number[] {
  return [...places].sort((a, b) => Math.abs(a - from) - Math.abs(b - from));
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
