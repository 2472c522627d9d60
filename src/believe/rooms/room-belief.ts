import { checkList, checkObject } from "../../core/checks.js";
import { InputError, refuse } from "../../core/input-error.js";
import { roomIn } from "../../space/rooms/room-graph.js";
import type { RoomTracker } from "./room-tracker.js";

/**
 * A room tracker's belief about which room the player is in. Read it with `roomChances`. It is plain data, but
 * `JSON.stringify` does not preserve its typed array.
 */
export interface RoomBelief {
  /** The ids of the rooms that the belief covers, in the order of `graph.rooms`. */
  readonly rooms: readonly string[];
  /** For each room, the chances that the player stands, walks and runs there. Together they add up to 1. */
  readonly states: Float64Array;
}

/** Returns a new belief in which every unlocked room is equally likely. */
export function flatRoomBelief(tracker: RoomTracker): RoomBelief {
  return beliefOf(tracker, (room) => tracker.rooms[room].flatChance);
}

/** Returns a new belief that is certain that the player is in this room. Use it when the player is seen. */
export function roomBeliefAt(tracker: RoomTracker, room: string): RoomBelief {
  const { index } = roomIn(tracker.graph, room);
  return beliefOf(tracker, (other) => Number(other === index));
}

function beliefOf({ graph, shares }: RoomTracker, chanceOf: (room: number) => number): RoomBelief {
  return {
    rooms: graph.rooms.map(({ id }) => id),
    states: Float64Array.from(
      graph.rooms.flatMap(({ index }) => shares.map((share) => share * chanceOf(index))),
    ),
  };
}

/**
 * Returns a copy of a belief for a new tracker, with the rooms matched by id. The chance of a room that no longer
 * exists is spread over the unlocked rooms.
 */
export function carryRoomBelief(tracker: RoomTracker, belief: RoomBelief): RoomBelief {
  checkShape(belief);
  const { roomsById } = tracker.graph;
  const lost = belief.rooms.reduce(
    (sum, id, i) => sum + (roomsById.has(id) ? 0 : chanceIn(belief.states, i)),
    0,
  );
  const carried = beliefOf(tracker, (room) => lost * tracker.rooms[room].flatChance);
  belief.rooms.forEach((id, i) => {
    const room = roomsById.get(id);
    if (room)
      for (let gait = 0; gait < 3; gait++)
        carried.states[3 * room.index + gait] += belief.states[3 * i + gait];
  });
  return carried;
}

/** Returns the chance that the player is in each room, in the order of `graph.rooms`. */
export function roomChances(tracker: RoomTracker, belief: RoomBelief): number[] {
  checkBelief(tracker, belief);
  return tracker.rooms.map((_, room) => chanceIn(belief.states, room));
}

/**
 * Updates a belief with the fact that the player is not in this room. If the belief was certain of that room, it moves
 * to the neighbouring rooms.
 */
export function seeRoomEmpty(tracker: RoomTracker, belief: RoomBelief, room: string): void {
  checkBelief(tracker, belief);
  const { index } = roomIn(tracker.graph, room);
  const { states } = belief;
  if (chanceIn(states, index) === 0) return;
  if (states.every((chance, state) => chance === 0 || Math.floor(state / 3) === index)) {
    const exits = tracker.exits.filter(({ from }) => from === index);
    if (exits.length === 0) return;
    for (const { to } of exits) tracker.shares.forEach((share, gait) => (states[3 * to + gait] += share));
  }
  states.fill(0, 3 * index, 3 * index + 3);
  normalise(states);
}

export function chanceIn(states: Float64Array, room: number): number {
  return states[3 * room] + states[3 * room + 1] + states[3 * room + 2];
}

export function normalise(states: Float64Array): void {
  let total = 0;
  for (let state = 0; state < states.length; state++) total += states[state];
  for (let state = 0; state < states.length; state++) states[state] /= total;
}

export function checkBelief({ graph: { rooms } }: RoomTracker, belief: RoomBelief): void {
  checkShape(belief);
  if (belief.rooms.length === rooms.length && rooms.every(({ id }, i) => id === belief.rooms[i])) return;
  throw new InputError("This belief is about other rooms than the tracker's. Use carryRoomBelief first.");
}

function checkShape(belief: RoomBelief): void {
  checkObject("The belief", belief);
  checkList("The belief's rooms", belief.rooms);
  // JSON.stringify turns a typed array into an object, which would read as a belief of nothing.
  if (!ArrayBuffer.isView(belief.states) || belief.states.length !== 3 * belief.rooms.length)
    refuse("The belief's states", "a Float64Array with three for each room", belief.states);
}
