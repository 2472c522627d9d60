import { checkFields, checkNumber, checkObject, checkTexts } from "../../core/checks.js";
import { refuse } from "../../core/input-error.js";
import { checkHouse, type DoorEnd, type House, spotOf, widthOf } from "./house.js";
import { type GraphRoom, type RoomGraph, roomIn } from "./room-graph.js";

/** The options of `createRoomGraph`, which set the cost of a door and the rooms to avoid. */
export interface RoomGraphOptions {
  /** How long it takes to go through a door, in seconds. The default is 0.5. */
  readonly doorSeconds?: number;
  /** The walker's speed in metres a second. A door counts as `doorSeconds × speed` metres. The default is 2.75. */
  readonly speed?: number;
  /**
   * The ids of rooms that a route may begin or end in, but never passes through. Hearing and tracking refuse such a
   * graph, so a monster that avoids a room needs one graph for walking and another for listening.
   */
  readonly avoid?: readonly string[];
}

/** Floyd–Warshall is cubic in the doors, and takes seconds at this many. */
export const MOST_DOORS = 1000;
/** If a door cost nothing, going through it and straight back could be part of a shortest way. */
const LEAST_DOOR_COST = 1e-6;

/**
 * Checks a house and computes the shortest distance between every pair of its doorways. Routes, hearing and the room
 * tracker all need the result.
 *
 * The graph copies the house and never changes, so create a new graph when the house changes. A house may have up to
 * 1,000 doors. The time taken grows with the cube of their number (Floyd–Warshall), so several hundred doors stall the
 * game while the graph is created.
 */
export function createRoomGraph(given: House, options: RoomGraphOptions = {}): RoomGraph {
  if (given?.doors?.length > MOST_DOORS)
    refuse("The number of doors", `at most ${MOST_DOORS}`, given.doors.length);
  checkHouse(given);
  checkObject("The options", options);
  checkFields("option", options, ["doorSeconds", "speed", "avoid"]);
  const { doorSeconds = 0.5, speed = 2.75, avoid = [] } = options;
  checkNumber("doorSeconds", doorSeconds, 0, 1000);
  checkNumber("speed", speed, 0, 1000);
  checkTexts("avoid", avoid);

  const house = copyHouse(given);
  const doorways = house.doors.flatMap(({ id, ends }, door) =>
    ends.map((end, i) => ({
      ...spotOf(
        house.rooms.find((room) => room.id === end.room)!,
        end,
      ),
      index: 2 * door + i,
      door: id,
      side: end.side,
    })),
  );
  const rooms = house.rooms.map((room, index) => ({
    id: room.id,
    index,
    width: widthOf(room),
    doorways: doorways.filter((doorway) => doorway.room === room.id),
  }));
  const roomsById = new Map(rooms.map((room) => [room.id, room]));
  for (const id of avoid) roomIn({ roomsById }, id);
  const doorCost = Math.max(LEAST_DOOR_COST, doorSeconds * speed);
  const between = allPairs(
    rooms.filter(({ id }) => !avoid.includes(id)),
    doorways.length,
    doorCost,
  );
  return { house, rooms, roomsById, doorways, doorCost, avoid: [...avoid], between };
}

/** Only what a graph reads, so that a game's own fields neither get saved nor count as changes. */
function copyHouse({ start, rooms, doors }: House): House {
  const copyEnd = ({ room, side, x }: DoorEnd): DoorEnd =>
    x === undefined ? { room, side } : { room, side, x };
  return {
    start,
    rooms: rooms.map((room) => ({
      id: room.id,
      ...(room.name !== undefined && { name: room.name }),
      width: widthOf(room),
    })),
    doors: doors.map(({ id, ends }) => ({ id, ends: [copyEnd(ends[0]), copyEnd(ends[1])] })),
  };
}

function allPairs(passable: readonly GraphRoom[], count: number, doorCost: number): Float64Array {
  const between = new Float64Array(count * count).fill(Infinity);
  for (let end = 0; end < count; end++) {
    between[end * count + end] = 0;
    between[end * count + (end ^ 1)] = doorCost;
  }
  for (const { doorways } of passable) {
    for (const a of doorways)
      for (const b of doorways) between[a.index * count + b.index] = Math.abs(a.x - b.x);
  }
  for (let stop = 0; stop < count; stop++) {
    for (let from = 0; from < count; from++) {
      const toStop = between[from * count + stop];
      if (toStop === Infinity) continue;
      for (let to = 0; to < count; to++) {
        const through = toStop + between[stop * count + to];
        if (through < between[from * count + to]) between[from * count + to] = through;
      }
    }
  }
  return between;
}
