import { InputError } from "../../core/input-error.js";
import { createRoomGraph } from "../../space/rooms/create-room-graph.js";
import { type DoorEnd, type House, spotOf } from "../../space/rooms/house.js";
import { roomOf } from "./planned-house.js";

/** A checked copy in which every room has a width, and a door's end has an `x` only in a back wall, where it always has. */
export function readHouse(given: House): House {
  const { house } = createRoomGraph(given);
  if (house.rooms.length < 2) throw new InputError("The house has only its starting room. Give it another.");
  const readEnd = (end: DoorEnd): DoorEnd => {
    const { room, side } = end;
    return side === "back" ? { room, side, x: spotOf(roomOf(house, room), end).x } : { room, side };
  };
  return {
    ...house,
    doors: house.doors.map(({ id, ends }) => ({ id, ends: [readEnd(ends[0]), readEnd(ends[1])] })),
  };
}

/** New doors are called "door-" and a number. This is the lowest number from which all such ids are free. */
export function nextDoorNumber({ doors }: House): number {
  return Math.max(0, ...doors.map(({ id }) => Number(/^door-(\d{1,15})$/.exec(id)?.[1] ?? -1) + 1));
}
