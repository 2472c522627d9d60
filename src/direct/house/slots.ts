// Where in a room a door may be.
import type { Point } from "../../core/point.js";
import type { DoorEnd, House } from "../../space/rooms/house.js";
import { doorsOf, type PlannedRoom } from "./planned-house.js";

/** From left to right. */
export function slotsOf({ id, width, doorSlots }: PlannedRoom): DoorEnd[] {
  const back = Array.from({ length: doorSlots - 2 }, (_, i): DoorEnd => {
    return { room: id, side: "back", x: (width * (i + 1)) / (doorSlots - 1) };
  });
  return [{ room: id, side: "left" }, ...back, { room: id, side: "right" }];
}

export function isSameSlot(a: DoorEnd, b: DoorEnd): boolean {
  return a.room === b.room && a.side === b.side && a.x === b.x;
}

/** The slots with no door, starting with the one that best faces a point on the plan. */
export function freeSlots(house: House, room: PlannedRoom, facing: Point): DoorEnd[] {
  const taken = doorsOf(house, room.id).flatMap(({ ends }) => ends);
  const [dx, dy] = [facing.x - room.plan.x, facing.y - room.plan.y];
  const ideal = ((1 + dx / (Math.abs(dx) + Math.abs(dy))) / 2) * (room.doorSlots - 1);
  return slotsOf(room)
    .map((slot, i) => ({ slot, miss: Math.abs(i - ideal) }))
    .filter(({ slot }) => !taken.some((end) => isSameSlot(end, slot)))
    .sort((a, b) => a.miss - b.miss)
    .map(({ slot }) => slot);
}

/** A player who ran left through a left door and came out at another would run straight back. */
export function canPair(a: DoorEnd, b: DoorEnd): boolean {
  return a.side === "back" || a.side !== b.side;
}
