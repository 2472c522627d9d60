import { distance } from "../../core/point.js";
import { type Random, randomFloat } from "../../core/random.js";
import { cheapestFirst } from "../shuffle.js";
import { neighboursIn } from "./hops.js";
import { LONGEST_DOOR } from "./join.js";
import type { PlannedHouse, PlannedRoom } from "./planned-house.js";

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
