import type { Point } from "../../core/point.js";
import type { House, HouseDoor, Room } from "../../space/rooms/house.js";
import type { RoomKind } from "./pool.js";

export interface PlannedRoom extends RoomKind {
  readonly id: string;
  /** Whole numbers, with the starting room at (0, 0). Doors drawn straight between these never cross. */
  readonly plan: Point;
}

/** A house that comes with its own drawing, which is the proof that it is planar. */
export interface PlannedHouse extends House {
  readonly rooms: readonly PlannedRoom[];
}

export function roomOf<Kind extends Room>({ rooms }: { readonly rooms: readonly Kind[] }, id: string): Kind {
  return rooms.find((room) => room.id === id)!;
}

export function roomsOf({ ends }: HouseDoor): [string, string] {
  return [ends[0].room, ends[1].room];
}

export function doorsOf({ doors }: House, room: string): HouseDoor[] {
  return doors.filter(({ ends }) => ends[0].room === room || ends[1].room === room);
}

export function areJoined(house: House, a: string, b: string): boolean {
  return doorsOf(house, a).some((door) => roomsOf(door).includes(b));
}

export function isWithin({ ends }: HouseDoor, rooms: readonly string[]): boolean {
  return ends.every(({ room }) => rooms.includes(room));
}

export function withDoor<Kind extends House>(house: Kind, door: HouseDoor): Kind {
  return { ...house, doors: [...house.doors, door] };
}

export function withoutDoor<Kind extends House>(house: Kind, door: HouseDoor): Kind {
  return { ...house, doors: house.doors.filter(({ id }) => id !== door.id) };
}
