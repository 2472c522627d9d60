// Where a new door can go. Every door is made here, so each obeys the floor plan, the slots and the rule about sides.
import { distance, type Point } from "../../core/point.js";
import { type Random, randomFloat } from "../../core/random.js";
import type { DoorEnd, HouseDoor } from "../../space/rooms/house.js";
import { cheapestFirst } from "../shuffle.js";
import { neighboursIn } from "./connectivity.js";
import { areJoined, type PlannedHouse, type PlannedRoom, roomOf } from "./planned-house.js";
import { canPair, freeSlots } from "./slots.js";

/** A step to any of the eight cells around. */
export const NEXT_DOOR = 1.5;
/** A knight's move. */
const LONGEST_DOOR = 2.3;

/** The ends of a new door between two rooms, or null if there can be none. `kept` fixes its end in `from`. */
export function doorBetween(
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
    return orientation(a, b, c) * orientation(a, b, d) < 0 && orientation(c, d, a) * orientation(c, d, b) < 0;
  });
}

/** Its sign says which side of the line from `a` to `b` the point is on. Exact, for whole numbers. */
function orientation(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/** What curing a dead end is worth, in cells of a door's length. */
const DEAD_END_BONUS = 0.5;

/** Pairs of rooms where another door might go, best first: short ones, and those that cure a dead end. */
export function placesForDoors(house: PlannedHouse, random: Random): [PlannedRoom, PlannedRoom][] {
  const neighbours = neighboursIn(house);
  const rooms = house.rooms.filter(
    ({ id, doorSlots }) => id !== house.start && neighbours.get(id)!.length < doorSlots,
  );
  const pairs = rooms.flatMap((a, i) =>
    rooms
      .slice(0, i)
      .filter((b) => distance(a.plan, b.plan) <= LONGEST_DOOR)
      .map((b): [PlannedRoom, PlannedRoom] => [a, b]),
  );
  const bonus = ({ id }: PlannedRoom): number => (neighbours.get(id)!.length === 1 ? DEAD_END_BONUS : 0);
  return cheapestFirst(
    pairs,
    ([a, b]) => distance(a.plan, b.plan) - bonus(a) - bonus(b) + randomFloat(random),
  );
}
