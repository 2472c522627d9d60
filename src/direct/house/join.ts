// Every door is made here, so every door obeys the plan, the slots and the rule about sides.
import { distance, type Point } from "../../core/point.js";
import type { DoorEnd, HouseDoor } from "../../space/rooms/house.js";
import { areJoined, type PlannedHouse, type PlannedRoom, roomOf } from "./planned-house.js";
import { canPair, freeSlots } from "./slots.js";

/** A step to any of the eight cells around. */
export const NEXT_DOOR = 1.5;
/** A knight's move. */
export const LONGEST_DOOR = 2.3;

/** The ends of a new door between two rooms, or null if there can be none. `kept` fixes its end in `from`. */
export function join(
  house: PlannedHouse,
  from: PlannedRoom,
  to: PlannedRoom,
  kept?: DoorEnd,
): HouseDoor["ends"] | null {
  if (!isInReach(from.plan, to.plan) || areJoined(house, from.id, to.id)) return null;
  const farSlots = freeSlots(house, to, from.plan);
  for (const near of kept ? [kept] : freeSlots(house, from, to.plan)) {
    const far = farSlots.find((slot) => canPair(near, slot));
    if (far) return crossesDoor(house, from.plan, to.plan) ? null : [near, far];
  }
  return null;
}

/** Two cells in a straight line are ruled out, since the door would run through the cell between. */
function isInReach(a: Point, b: Point): boolean {
  const length = distance(a, b);
  return length > 0 && length <= LONGEST_DOOR && length !== 2;
}

function crossesDoor(house: PlannedHouse, a: Point, b: Point): boolean {
  return house.doors.some(({ ends }) => {
    const [c, d] = [roomOf(house, ends[0].room).plan, roomOf(house, ends[1].room).plan];
    return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
  });
}

/** Its sign says which side of the line from `a` to `b` the point is on. Exact, for whole numbers. */
function turn(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}
