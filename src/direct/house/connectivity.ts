// Breadth-first search over the rooms of a house.
import type { House } from "../../space/rooms/house.js";

export type Neighbours = ReadonlyMap<string, readonly string[]>;

/** The adjacency list of the given rooms. */
export function neighboursIn(house: House, rooms = house.rooms.map(({ id }) => id)): Neighbours {
  const neighbours = new Map(rooms.map((id): [string, string[]] => [id, []]));
  for (const { ends } of house.doors) {
    const [a, b] = [ends[0].room, ends[1].room];
    if (!neighbours.has(a) || !neighbours.has(b)) continue;
    neighbours.get(a)!.push(b);
    neighbours.get(b)!.push(a);
  }
  return neighbours;
}

/** The rooms that can be reached, nearest first, each with the number of doors on the way. */
export function hopsFrom(neighbours: Neighbours, origin: string): Map<string, number> {
  const hops = new Map([[origin, 0]]);
  for (const [room, count] of hops) {
    for (const next of neighbours.get(room)!) if (!hops.has(next)) hops.set(next, count + 1);
  }
  return hops;
}

export function isConnected(house: House, rooms: string[]): boolean {
  return hopsFrom(neighboursIn(house, rooms), rooms[0]).size === rooms.length;
}
