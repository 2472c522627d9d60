import type { House, HouseChange } from "earshot";
import { unmet } from "./invariants.js";
import { pairOf, roomsOf } from "./walks.js";

/** Holds what a death reported against what it did to the house. */
export function falseReports(before: House, after: House, changes: readonly HouseChange[]): string[] {
  const expected = new Map(before.doors.map((door) => [door.id, pairOf(door)]));
  const actual = new Map(after.doors.map((door) => [door.id, pairOf(door)]));
  const namesOldRooms = changes.every(({ door, rooms }) => expected.get(door) === [...rooms].sort().join());
  const rotated: string[] = [];
  for (const change of changes) {
    if (change.kind === "rotated") rotated.push(change.room);
    else if (change.kind === "reconnected") expected.set(change.door, [change.from, change.to].sort().join());
    else {
      expected.delete(change.door);
      if (change.opened) expected.set(change.opened, actual.get(change.opened) ?? "missing");
    }
  }
  const slotOf = ({ doors }: House, id: string, room: string): string | undefined => {
    const end = doors.find((door) => door.id === id)?.ends.find((end) => end.room === room);
    return end && `${end.side} ${end.x}`;
  };
  return unmet({
    "a change names the rooms that its door joined": namesOldRooms,
    "the connections are those reported":
      expected.size === actual.size && [...expected].every(([id, pair]) => actual.get(id) === pair),
    "a door that was removed or reconnected is not put back": changes.every(
      ({ kind, rooms }) => kind === "rotated" || ![...actual.values()].includes([...rooms].sort().join()),
    ),
    "doors move along the walls of rotated rooms, and no others": before.doors.every((door) =>
      roomsOf(door).every((room) => {
        const now = slotOf(after, door.id, room);
        return now === undefined || (now !== slotOf(before, door.id, room)) === rotated.includes(room);
      }),
    ),
  });
}
