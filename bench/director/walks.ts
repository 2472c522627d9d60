import type { House, HouseDoor } from "earshot";

export const roomsOf = ({ ends }: HouseDoor): string[] => ends.map(({ room }) => room);
/** The same for any door between the same two rooms. */
export const pairOf = (door: HouseDoor): string => roomsOf(door).sort().join();

/** For each room that can be reached without leaving `allowed`, the ids of the fewest doors that lead there. */
export function walksFrom(house: House, origin: string, allowed?: readonly string[]): Map<string, string[]> {
  const walks = new Map<string, string[]>([[origin, []]]);
  for (const [room, walk] of walks) {
    for (const { id, ends } of house.doors) {
      const next = ends[0].room === room ? ends[1].room : ends[1].room === room ? ends[0].room : room;
      if (!walks.has(next) && (!allowed || allowed.includes(next))) walks.set(next, [...walk, id]);
    }
  }
  return walks;
}

export function countLoops({ doors }: House, rooms: readonly string[]): number {
  return (
    doors.filter((door) => roomsOf(door).every((room) => rooms.includes(room))).length - rooms.length + 1
  );
}

export function countDeadEnds({ rooms, doors }: House): number {
  const ends = doors.flatMap(roomsOf);
  return rooms.filter(({ id }) => ends.indexOf(id) === ends.lastIndexOf(id)).length;
}
