// The three things that can happen to a door. Each offers houses, best first, for rewire.ts to judge.
import { distance } from "../core/point.js";
import { randomFloat } from "../core/random.js";
import type { DoorEnd, HouseDoor } from "../space/rooms/house.js";
import { doorBetween, placesForDoors } from "./house/doors.js";
import {
  type PlannedHouse,
  type PlannedRoom,
  roomOf,
  roomsOf,
  withDoor,
  withoutDoor,
} from "./house/planned-house.js";
import { canPair, isSameSlot, slotsOf } from "./house/slots.js";
import { cheapestFirst, shuffled } from "./shuffle.js";
import type { Director, HouseChange } from "./state.js";

export interface Proposal {
  readonly house: PlannedHouse;
  readonly change: HouseChange;
}

export function* removals({ house, doorsMade, random }: Director, door: HouseDoor): Generator<Proposal> {
  const rooms = roomsOf(door);
  // The starting room cannot spare a door, and moving one is a reconnection.
  if (rooms.includes(house.start)) return;
  const rest = withoutDoor(house, door);
  const change = { kind: "removed", door: door.id, rooms, opened: null } as const;
  yield { house: rest, change };

  // Without this, removals would stop for good once the house was down to its fewest doors.
  const opened = `door-${doorsMade}`;
  for (const [a, b] of placesForDoors(rest, random)) {
    if (rooms.includes(a.id) || rooms.includes(b.id)) continue;
    const ends = doorBetween(rest, a, b);
    if (ends) yield { house: withDoor(rest, { id: opened, ends }), change: { ...change, opened } };
  }
}

/** Only to open rooms: a door that led to a locked one would be as good as removed. */
export function* reconnections({ house, unlocked, random }: Director, door: HouseDoor): Generator<Proposal> {
  const rooms = roomsOf(door);
  const rest = withoutDoor(house, door);
  const targets = house.rooms.filter(({ id }) => unlocked.includes(id) && !rooms.includes(id));
  const moves = door.ends.flatMap((kept) =>
    targets.map((to) => ({ kept, from: roomOf(house, kept.room), to })),
  );
  const length = ({ from, to }: (typeof moves)[number]): number => distance(from.plan, to.plan);
  for (const { kept, from, to } of cheapestFirst(moves, (move) => length(move) + randomFloat(random))) {
    const ends = doorBetween(rest, from, to, kept);
    if (!ends) continue;
    yield {
      house: withDoor(rest, { id: door.id, ends }),
      change: { kind: "reconnected", door: door.id, rooms, from: from.id, to: to.id },
    };
  }
}

export function* rotations({ house, random }: Director, door: HouseDoor): Generator<Proposal> {
  const rooms = roomsOf(door);
  for (const id of shuffled(random, rooms)) {
    const room = roomOf(house, id);
    const turns = Array.from({ length: room.doorSlots - 1 }, (_, i) => i + 1);
    for (const steps of shuffled(random, turns)) {
      const rotated = rotate(house, room, steps);
      if (!rotated.doors.every(({ ends }) => canPair(...ends))) continue;
      yield { house: rotated, change: { kind: "rotated", door: door.id, rooms, room: id } };
    }
  }
}

/** Moves every door of a room some slots to the right, and from the right wall round to the left. */
function rotate(house: PlannedHouse, room: PlannedRoom, steps: number): PlannedHouse {
  const slots = slotsOf(room);
  const move = (end: DoorEnd): DoorEnd =>
    end.room === room.id
      ? slots[(slots.findIndex((slot) => isSameSlot(slot, end)) + steps) % slots.length]
      : end;
  return {
    ...house,
    doors: house.doors.map(({ id, ends }) => ({ id, ends: [move(ends[0]), move(ends[1])] })),
  };
}
