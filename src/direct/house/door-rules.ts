// Where an alteration may put a door. A generated house has a plan and slots to say so, and a hand-made one has neither.
import { distance } from "../../core/point.js";
import type { Random } from "../../core/random.js";
import { type DoorEnd, type House, type HouseDoor, widthOf } from "../../space/rooms/house.js";
import { shuffled } from "../shuffle.js";
import type { HouseDirector } from "../state.js";
import { hopsFrom, neighboursIn } from "./connectivity.js";
import { doorBetween, placesForDoors } from "./doors.js";
import { areJoined, doorsOf, type PlannedHouse, roomOf } from "./planned-house.js";
import { isNoWorse, isWellShaped } from "./shape.js";
import { canPair, isSameSlot, slotsOf } from "./slots.js";

/** Rooms are given by id. `rest` is the house without the door that is being altered. */
export interface DoorRules {
  /** Where a room may have doors, from left to right. */
  slotsOf(room: string): DoorEnd[];
  distanceBetween(from: string, to: string): number;
  /** The ends of a new door, or null if there can be none. `kept` fixes its end in `from`. */
  doorBetween(rest: House, from: string, to: string, kept?: DoorEnd): HouseDoor["ends"] | null;
  /** Pairs of rooms where another door might go, best first. */
  placesForDoors(rest: House, random: Random): string[][];
  allows(altered: House): boolean;
}

export function doorRulesOf({ house, isHandMade }: Pick<HouseDirector, "house" | "isHandMade">): DoorRules {
  return isHandMade ? handMadeRules(house) : plannedRules(house as PlannedHouse);
}

function plannedRules(house: PlannedHouse): DoorRules {
  return {
    slotsOf: (room) => slotsOf(roomOf(house, room)),
    distanceBetween: (from, to) => distance(roomOf(house, from).plan, roomOf(house, to).plan),
    doorBetween: ({ doors }, from, to, kept) =>
      doorBetween({ ...house, doors }, roomOf(house, from), roomOf(house, to), kept),
    placesForDoors: ({ doors }, random) =>
      placesForDoors({ ...house, doors }, random).map(([a, b]) => [a.id, b.id]),
    allows: isWellShaped,
  };
}

/** With no plan to go by, a new door joins rooms that were at most this many doors apart. */
const FARTHEST_HOPS = 3;

function handMadeRules(house: House): DoorRules {
  const neighbours = neighboursIn(house);
  const hops = new Map<string, Map<string, number>>();
  const distanceBetween = (from: string, to: string): number => {
    if (!hops.has(from)) hops.set(from, hopsFrom(neighbours, from));
    return hops.get(from)!.get(to)!;
  };
  const freeSlots = (rest: House, room: string): DoorEnd[] =>
    slotsByDoors(house, room).filter((slot) => !endsIn(rest, room).some((end) => isSameSlot(end, slot)));
  return {
    slotsOf: (room) => slotsByDoors(house, room),
    distanceBetween,
    doorBetween(rest, from, to, kept) {
      if (distanceBetween(from, to) > FARTHEST_HOPS || areJoined(rest, from, to)) return null;
      for (const near of kept ? [kept] : freeSlots(rest, from)) {
        const far = freeSlots(rest, to).find((slot) => canPair(near, slot));
        if (far) return [near, far];
      }
      return null;
    },
    placesForDoors(_, random) {
      const rooms = house.rooms.map(({ id }) => id).filter((id) => id !== house.start);
      const pairs = rooms.flatMap((a, i) =>
        rooms.slice(0, i).flatMap((b) => (distanceBetween(a, b) <= FARTHEST_HOPS ? [[a, b]] : [])),
      );
      return shuffled(random, pairs);
    },
    allows: (altered) => isNoWorse(altered, house),
  };
}

/** The two side walls, and each door of the back wall or, if that has none, its middle. */
function slotsByDoors(house: House, room: string): DoorEnd[] {
  const back = endsIn(house, room).filter(({ side }) => side === "back");
  if (back.length === 0) back.push({ room, side: "back", x: widthOf(roomOf(house, room)) / 2 });
  return [{ room, side: "left" }, ...back.sort((a, b) => a.x! - b.x!), { room, side: "right" }];
}

function endsIn(house: House, room: string): DoorEnd[] {
  return doorsOf(house, room).flatMap(({ ends }) => ends.filter((end) => end.room === room));
}
