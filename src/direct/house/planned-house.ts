import type { Point } from "../../core/point.js";
import type { House, HouseDoor, Room } from "../../space/rooms/house.js";
import type { RoomKind } from "./pool.js";

/** A room of a generated house, with its position on a map. */
export interface PlannedRoom extends RoomKind {
  readonly id: string;
  /**
   * The room's position on a map, in whole cells, with the starting room at (0, 0).
   *
   * Straight lines between the two rooms of each door never cross. They also miss a box 0.7 wide and 0.5 high around
   * every other room.
   */
  readonly plan: Point;
}

/** A generated house. Each room has a position on a map, so you can draw the house with no crossing lines. */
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
