// What must always be true of a director, worked out from its public data and none of its code.
import type { Director, PlannedHouse, Point } from "earshot";
import { countDeadEnds, countLoops, pairOf, roomsOf, walksFrom } from "./walks.js";

export function unmet(claims: Record<string, boolean>): string[] {
  return Object.keys(claims).filter((claim) => !claims[claim]);
}

export function brokenInvariants({ house, unlocked, items, wanted }: Director): string[] {
  const { start, rooms, doors } = house;
  const ids = rooms.map(({ id }) => id);
  const others = ids.filter((id) => id !== start);
  const ends = doors.flatMap((door) => door.ends);
  const endsIn = (id: string) => ends.filter(({ room }) => room === id);
  const reachable = walksFrom(house, start, unlocked);
  const item = items.find(({ id }) => id === wanted);
  return unmet({
    connected: walksFrom(house, start).size === rooms.length,
    "connected without the start": walksFrom(house, others[0], others).size === others.length,
    "the start has three neighbours": endsIn(start).length === 3,
    "the start is near the centre": isNearCentre(house),
    "no two doors join the same rooms": areDistinct(doors.map(pairOf)),
    "door ids are distinct": areDistinct(doors.map(({ id }) => id)),
    "no left to left or right to right": doors.every(
      ({ ends: [a, b] }) => a.side !== b.side || a.side === "back",
    ),
    "no more doors than slots": rooms.every(({ id, doorSlots }) => endsIn(id).length <= doorSlots),
    "one door to a slot": areDistinct(ends.map(({ room, side, x }) => `${room} ${side} ${x}`)),
    "back doors are in the back wall": rooms.every(({ id, width }) =>
      endsIn(id).every(({ side, x = 0 }) => side !== "back" || (x > 0 && x < width)),
    ),
    "the plan has no crossings": isDrawnClearly(house),
    "a loop to every four rooms": countLoops(house, ids) >= rooms.length / 4,
    "few dead ends": countDeadEnds(house) <= rooms.length / 5,
    "open rooms are connected": reachable.size === unlocked.length,
    "the wanted item is reachable": item
      ? !item.isPlaced && reachable.has(item.place.room)
      : items.every(({ isPlaced }) => isPlaced),
  });
}

function areDistinct(texts: readonly string[]): boolean {
  return new Set(texts).size === texts.length;
}

/** Both on the plan and by doors, the latter by a Floyd–Warshall over hops. */
function isNearCentre({ start, rooms, doors }: PlannedHouse): boolean {
  const indexOf = (room: string) => rooms.findIndex(({ id }) => id === room);
  const hops = rooms.map((_, a) => rooms.map((_, b): number => (a === b ? 0 : rooms.length)));
  for (const [a, b] of doors.map((door) => roomsOf(door).map(indexOf))) hops[a][b] = hops[b][a] = 1;
  for (const [stop, onward] of hops.entries()) {
    for (const row of hops)
      for (let b = 0; b < row.length; b++) row[b] = Math.min(row[b], row[stop] + onward[b]);
  }
  const farthest = hops.map((row) => Math.max(...row));
  const { plan } = rooms[indexOf(start)];
  const offset = (axis: "x" | "y") =>
    rooms.reduce((sum, room) => sum + room.plan[axis], 0) / rooms.length - plan[axis];
  return farthest[indexOf(start)] <= Math.min(...farthest) + 1 && Math.hypot(offset("x"), offset("y")) < 1;
}

function isDrawnClearly({ rooms, doors }: PlannedHouse): boolean {
  const plans = new Map(rooms.map(({ id, plan }) => [id, plan]));
  const lines = doors.map((door) => roomsOf(door).map((id) => plans.get(id)!));
  return (
    areDistinct(rooms.map(({ plan }) => `${plan.x} ${plan.y}`)) &&
    lines.every(
      (line, i) =>
        lines.slice(0, i).every((other) => !cross(line, other)) &&
        rooms.every(({ plan }) => line.includes(plan) || !grazes(line, plan)),
    )
  );
}

/** Solves a + s (b − a) = c + t (d − c). Lines that overlap are caught by `grazes`. */
function cross([a, b]: Point[], [c, d]: Point[]): boolean {
  const determinant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const s = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / determinant;
  const t = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / determinant;
  return s > 0 && s < 1 && t > 0 && t < 1;
}

/** Whether a line touches a box of 0.7 by 0.5 around a room, the size that the manual says is safe. */
function grazes([a, b]: Point[], room: Point): boolean {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  return (
    Math.abs((a.x + b.x) / 2 - room.x) <= Math.abs(dx) / 2 + 0.35 &&
    Math.abs((a.y + b.y) / 2 - room.y) <= Math.abs(dy) / 2 + 0.25 &&
    Math.abs(dx * (room.y - a.y) - dy * (room.x - a.x)) <= Math.abs(dy) * 0.35 + Math.abs(dx) * 0.25
  );
}
