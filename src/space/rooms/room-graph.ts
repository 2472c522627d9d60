import { checkList, checkObject } from "../../core/checks.js";
import { refuse, refuseUnknown } from "../../core/input-error.js";
import type { DoorEnd, House, Spot } from "./house.js";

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

export interface RoomRoute {
  /** Infinity if there is no way. */
  readonly distance: number;
  /** The doorway to leave the first room by; null within one room, or if there is no way. */
  readonly via: Doorway | null;
}

/** Routes this close are equal, and the door listed first is taken, whichever way the sums were rounded. */
const TIE = 1e-9;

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
