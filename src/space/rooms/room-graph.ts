import { checkList, checkObject } from "../../core/checks.js";
import { refuse, refuseUnknown } from "../../core/input-error.js";
import type { DoorEnd, House, Spot } from "./house.js";

/** One end of a door in a `RoomGraph`. It is a `Spot` that also says which door and which wall it belongs to. */
export interface Doorway extends Spot {
  /** Its index in `graph.doorways`. Door n of the house has ends 2n and 2n + 1, so `index ^ 1` is the other end. */
  readonly index: number;
  /** The door's id. */
  readonly door: string;
  readonly side: DoorEnd["side"];
}

/** A room of a `RoomGraph`, with its width and its doorways. */
export interface GraphRoom {
  readonly id: string;
  /** Its index in `graph.rooms`, and in any list of chances by room. */
  readonly index: number;
  /** The room's width in metres. */
  readonly width: number;
  readonly doorways: readonly Doorway[];
}

/** A house with all its distances computed, which `createRoomGraph` returns. A graph never changes. */
export interface RoomGraph {
  /** A copy of the house that the graph was made from. */
  readonly house: House;
  readonly rooms: readonly GraphRoom[];
  readonly roomsById: ReadonlyMap<string, GraphRoom>;
  readonly doorways: readonly Doorway[];
  /** How many metres a door counts as. */
  readonly doorCost: number;
  /** The ids of the rooms that routes never pass through. */
  readonly avoid: readonly string[];
  /** The distance in metres from doorway `a` to doorway `b`, at `a.index * doorways.length + b.index`. */
  readonly between: Float64Array;
}

/** The length and the first door of a shortest route, which `routeBetween` returns. */
export interface RoomRoute {
  /** The length in metres, including the cost of each door. It is Infinity if `avoid` leaves no route. */
  readonly distance: number;
  /** The doorway by which to leave the first room. It is null within one room, or if there is no route. */
  readonly via: Doorway | null;
}

/** Routes this close are equal, and the door listed first is taken, whichever way the sums were rounded. */
const TIE = 1e-9;

/** Returns the room of a graph that has this id. Throws an `InputError` if there is no such room. */
export function roomIn({ roomsById }: Pick<RoomGraph, "roomsById">, id: string): GraphRoom {
  return roomsById.get(id) ?? refuseUnknown("room", id, [...roomsById.keys()]);
}

/** Returns the other end of a doorway's door, which is where a walker comes out. */
export function farSide({ doorways }: RoomGraph, { index }: Doorway): Doorway {
  return doorways[index ^ 1];
}

/**
 * Returns the length and the first door of the shortest route between two spots in a house.
 *
 * Within one room the route is always straight, even if the doors offer a short cut.
 */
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

/** Returns the shortest distance in metres from a doorway, through its door, to a spot. */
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

/** Returns the shortest distance in metres from the middle of one room to the middle of another. */
export function roomDistance(graph: RoomGraph, from: string, to: string): number {
  return routeBetween(graph, middleOf(graph, from), middleOf(graph, to)).distance;
}

/** Returns the spot half way along a room. */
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
