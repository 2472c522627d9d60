// A house as plain data. Rooms are lines, seen from the side, and all lengths are in metres.
import {
  checkChoice,
  checkList,
  checkNumber,
  checkObject,
  checkSpelling,
  checkText,
  checkUniqueIds,
  findById,
} from "../../core/checks.js";
import { InputError, quote } from "../../core/input-error.js";

/**
 * A house seen from the side, as plain data: rooms, and doors that join them. Each room is a line, and all lengths are
 * in metres.
 *
 * Rooms and doors may have fields of your own, which Earshot ignores.
 */
export interface House {
  /** The id of the starting room. */
  readonly start: string;
  readonly rooms: readonly Room[];
  readonly doors: readonly HouseDoor[];
}

/** One room of a `House`: a line from a left wall to a right wall. */
export interface Room {
  readonly id: string;
  /** What a trace calls the room, after the word "the". For example, "chapel". */
  readonly name?: string;
  /** The room's width in metres, from 1 to 1,000. The default is 8. */
  readonly width?: number;
}

/** A door of a `House`. Its two ends must be in different rooms. */
export interface HouseDoor {
  readonly id: string;
  readonly ends: readonly [DoorEnd, DoorEnd];
}

/** Where a door is in one of its two rooms. */
export interface DoorEnd {
  /** The room's id. */
  readonly room: string;
  /** The wall that the door is in. A side wall holds one door, and the back wall holds any number. */
  readonly side: "left" | "right" | "back";
  /** For a door in the back wall, its distance from the left wall in metres. The default is half way. */
  readonly x?: number;
}

/** A place in a house: a room's id, and the distance `x` from that room's left wall in metres. */
export interface Spot {
  readonly room: string;
  readonly x: number;
}

const USUAL_WIDTH = 8;

export function widthOf(room: Room): number {
  return room.width ?? USUAL_WIDTH;
}

export function spotOf(room: Room, { side, x }: DoorEnd): Spot {
  return {
    room: room.id,
    x: side === "left" ? 0 : side === "right" ? widthOf(room) : (x ?? widthOf(room) / 2),
  };
}

/**
 * Throws an `InputError` that names the fault if a house is not valid. `createRoomGraph` calls this for you.
 *
 * The faults include a door that leads to no room, a room that cannot be reached from the start, an id that is used
 * twice, and two doors in one side wall.
 */
export function checkHouse(house: House): void {
  checkObject("The house", house);
  const { start, rooms, doors } = house;
  checkList("The house's rooms", rooms);
  checkList("The house's doors", doors);
  for (const room of rooms) checkObject("A room", room);
  for (const door of doors) checkObject("A door", door);
  checkUniqueIds("room", rooms);
  checkUniqueIds("door", doors);
  for (const room of rooms) {
    checkSpelling(`field of room ${quote(room.id)}`, room, ["id", "width"]);
    if (room.name !== undefined) checkText(`The name of room ${quote(room.id)}`, room.name);
    checkNumber(`The width of room ${quote(room.id)}`, widthOf(room), 1, 1000);
  }
  findById("starting room", rooms, start);
  const taken = new Map<string, string>();
  for (const door of doors) checkDoor(rooms, door, taken);

  const reached = new Set([start]);
  for (const room of reached) {
    for (const {
      ends: [a, b],
    } of doors)
      if (a.room === room || b.room === room) reached.add(a.room).add(b.room);
  }
  const cutOff = rooms.find(({ id }) => !reached.has(id));
  if (cutOff)
    throw new InputError(`Room ${quote(cutOff.id)} cannot be reached from ${quote(start)}. Give it a door.`);
}

function checkDoor(rooms: readonly Room[], { id, ends }: HouseDoor, taken: Map<string, string>): void {
  const name = `door ${quote(id)}`;
  if (!Array.isArray(ends) || ends.length !== 2)
    throw new InputError(`The ${name} must have two ends, each { room, side }.`);
  for (const end of ends) {
    checkObject(`An end of ${name}`, end);
    const room = findById(`room at an end of ${name}:`, rooms, end.room);
    checkChoice(`The side of an end of ${name}`, end.side, ["left", "right", "back"]);
    if (end.x !== undefined) checkNumber(`The x of an end of ${name}`, end.x, 0, widthOf(room));
    if (end.side === "back") continue;
    if (end.x !== undefined && end.x !== spotOf(room, end).x)
      throw new InputError(
        `An end of ${name} is in the ${end.side} wall, but has an x of ${end.x}. Leave that out, or make its side "back".`,
      );
    const wall = `the ${end.side} wall of ${quote(room.id)}`;
    if (taken.has(wall))
      throw new InputError(
        `Doors ${quote(taken.get(wall))} and ${quote(id)} are both in ${wall}. Move one to the back.`,
      );
    taken.set(wall, id);
  }
  if (ends[0].room === ends[1].room)
    throw new InputError(`Both ends of ${name} are in ${quote(ends[0].room)}. A door joins two rooms.`);
}
