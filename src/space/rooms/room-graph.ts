import { checkFields, checkList, checkNumber, checkObject, checkTexts } from "../../core/checks.js";
import { refuse, refuseUnknown } from "../../core/input-error.js";
import { checkHouse, type DoorEnd, type House, type Spot, spotOf, widthOf } from "./house.js";

/** One side of a door. Ends 2n and 2n + 1 belong to the house's door n, so `index ^ 1` is the other side. */
export interface Doorway extends Spot {
  readonly index: number;
  readonly door: string;
  readonly side: DoorEnd["side"];
}

export interface GraphRoom {
  readonly id: string;
  readonly index: number;
  readonly width: number;
  readonly doorways: readonly Doorway[];
}

/** A house with all its distances worked out. It never changes: when the house does, make another. */
export interface RoomGraph {
  /** A copy of the house that it was made from. */
  readonly house: House;
  readonly rooms: readonly GraphRoom[];
  readonly roomsById: ReadonlyMap<string, GraphRoom>;
  readonly doorways: readonly Doorway[];
  readonly doorCost: number;
  readonly avoid: readonly string[];
  /** From standing at one doorway to standing at another, row by row. */
  readonly between: Float64Array;
}

export interface RoomGraphOptions {
  /** How long going through a door takes. By default, 0.5. */
  readonly doorSeconds?: number;
  /** The walker's pace in metres a second, which turns that time into a distance. By default, 2.75. */
  readonly speed?: number;
  /** The ids of rooms that a route may begin or end in, but never passes through. */
  readonly avoid?: readonly string[];
}

export interface RoomRoute {
  /** Infinity if there is no way. */
  readonly distance: number;
  /** The doorway to leave the first room by; null within one room, or if there is no way. */
  readonly via: Doorway | null;
}

/** Floyd–Warshall is cubic in the doors, and takes seconds at this many. */
const MOST_DOORS = 1000;
/** Routes this close are equal, and the door listed first is taken, whichever way the sums were rounded. */
const TIE = 1e-9;
/** If a door cost nothing, going through it and straight back could be part of a shortest way. */
const LEAST_DOOR_COST = 1e-6;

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

export function roomIn({ roomsById }: Pick<RoomGraph, "roomsById">, id: string): GraphRoom {
  return roomsById.get(id) ?? refuseUnknown("room", id, [...roomsById.keys()]);
}

export function farSide({ doorways }: RoomGraph, { index }: Doorway): Doorway {
  return doorways[index ^ 1];
}

/** The shortest way between two spots. Within one room it is straight, whatever short cut the doors offer. */
export function routeBetween(graph: RoomGraph, from: Spot, to: Spot): RoomRoute {
  const first = checkSpot(graph, "from", from);
  const last = checkSpot(graph, "to", to);
  if (first === last) return { distance: Math.abs(from.x - to.x), via: null };
  let distance = Infinity;
  let via: Doorway | null = null;
  for (const doorway of first.doorways) {
    const through = Math.abs(from.x - doorway.x) + throughTo(graph, doorway, last, to.x);
    if (through < distance - TIE && !isAvoided(graph, doorway, to)) {
      distance = through;
      via = doorway;
    }
  }
  return { distance, via };
}

/** From standing at a doorway, through its door and on to a spot. */
export function distanceThrough(graph: RoomGraph, doorway: Doorway, to: Spot): number {
  return throughTo(graph, doorway, checkSpot(graph, "to", to), to.x);
}

function throughTo(graph: RoomGraph, doorway: Doorway, room: GraphRoom, x: number): number {
  const row = (doorway.index ^ 1) * graph.doorways.length;
  let least = Infinity;
  for (const last of room.doorways)
    least = Math.min(least, graph.between[row + last.index] + Math.abs(last.x - x));
  return graph.doorCost + least;
}

function isAvoided(graph: RoomGraph, via: Doorway, to: Spot): boolean {
  const { room } = farSide(graph, via);
  return room !== to.room && graph.avoid.includes(room);
}

/** The shortest way from the middle of one room to the middle of another. */
export function roomDistance(graph: RoomGraph, from: string, to: string): number {
  return routeBetween(graph, middleOf(graph, from), middleOf(graph, to)).distance;
}

export function middleOf(graph: RoomGraph, room: string): Spot {
  return { room, x: roomIn(graph, room).width / 2 };
}

/** Returns its room. */
export function checkSpot(graph: RoomGraph, name: string, spot: Spot): GraphRoom {
  checkObject(name, spot);
  if (!Number.isFinite(spot.x)) refuse(`${name}.x`, "a finite number", spot.x);
  return roomIn(graph, spot.room);
}

export function checkSpots(graph: RoomGraph, name: string, spots: readonly Spot[]): void {
  checkList(name, spots);
  spots.forEach((spot, i) => checkSpot(graph, `${name}[${i}]`, spot));
}
