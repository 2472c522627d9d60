// A house grows outwards as a tree around the starting room, which is joined on afterwards. That is
// why the rest never depends on it. Spare slots then become loops.
import { InputError } from "../../core/input-error.js";
import { hypot } from "../../core/maths.js";
import { distance, type Point } from "../../core/point.js";
import { type Random, randomFloat } from "../../core/random.js";
import { cheapestFirst, deal } from "../shuffle.js";
import { doorBetween, NEXT_DOOR, placesForDoors } from "./doors.js";
import { doorsOf, type PlannedHouse, type PlannedRoom, withDoor } from "./planned-house.js";
import type { RoomKind } from "./pool.js";
import { isWellShaped, START_DOORS, usualDoors } from "./shape.js";

export interface HouseRecipe {
  readonly rooms: number;
  readonly startingRoom: RoomKind;
  readonly pool: readonly RoomKind[];
}

const MOST_TRIES = 1000;
/** How far, in cells, the outline may stray from a circle. */
const RAGGEDNESS = 0.9;
/** How far, in cells, the starting room may be from the mean of all the rooms. */
const OFF_CENTRE = 0.75;

export function generateHouse({ rooms, startingRoom, pool }: HouseRecipe, random: Random): PlannedHouse {
  const start = planRoom(0, startingRoom, { x: 0, y: 0 });
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const tree = growTree(start, deal(random, pool, rooms - 1), random);
    if (!tree || !surroundsStart(tree)) continue;
    const house = addLoops(joinStart(tree, random), random);
    if (isWellShaped(house)) return house;
  }
  throw new InputError(
    `No house of ${rooms} rooms fitted in ${MOST_TRIES} tries. Give the pool more door slots.`,
  );
}

function growTree(start: PlannedRoom, kinds: readonly RoomKind[], random: Random): PlannedHouse | null {
  const [first, ...cells] = cellsOutwards(kinds.length, random);
  let house: PlannedHouse = { start: start.id, rooms: [start, planRoom(1, kinds[0], first)], doors: [] };
  for (const kind of kinds.slice(1)) {
    const grown = addRoom(house, kind, cells, random);
    if (!grown) return null;
    house = grown;
  }
  return house;
}

/** Takes the first of `cells` that a door can reach. */
function addRoom(house: PlannedHouse, kind: RoomKind, cells: Point[], random: Random): PlannedHouse | null {
  for (const [i, cell] of cells.entries()) {
    const room = planRoom(house.rooms.length, kind, cell);
    const larger = { ...house, rooms: [...house.rooms, room] };
    for (const neighbour of roomsAround(house, cell, random)) {
      const joined = addDoor(larger, neighbour, room);
      if (joined === larger) continue;
      cells.splice(i, 1);
      return joined;
    }
  }
  return null;
}

function joinStart(tree: PlannedHouse, random: Random): PlannedHouse {
  const [start] = tree.rooms;
  return roomsAround(tree, start.plan, random).reduce(
    (house, room) => (doorsOf(house, start.id).length < START_DOORS ? addDoor(house, start, room) : house),
    tree,
  );
}

function addLoops(tree: PlannedHouse, random: Random): PlannedHouse {
  return placesForDoors(tree, random).reduce(
    (house, [a, b]) => (house.doors.length < usualDoors(house.rooms.length) ? addDoor(house, a, b) : house),
    tree,
  );
}

/** The same house, if the door does not fit. */
function addDoor(house: PlannedHouse, a: PlannedRoom, b: PlannedRoom): PlannedHouse {
  const ends = doorBetween(house, a, b);
  return ends ? withDoor(house, { id: `door-${house.doors.length}`, ends }) : house;
}

function planRoom(index: number, { name, width, doorSlots }: RoomKind, plan: Point): PlannedRoom {
  return { id: `room-${index}`, name, width, doorSlots, plan };
}

/** Never the starting room. */
function roomsAround(house: PlannedHouse, cell: Point, random: Random): PlannedRoom[] {
  const around = house.rooms.filter(
    ({ id, plan }) => id !== house.start && distance(plan, cell) <= NEXT_DOOR,
  );
  return cheapestFirst(around, ({ plan }) => distance(plan, cell) + randomFloat(random));
}

/** More than enough cells for `count` rooms, roughly nearest first, without (0, 0). */
function cellsOutwards(count: number, random: Random): Point[] {
  const reach = Math.ceil(Math.sqrt(count) / 2) + 1;
  const cells: Point[] = [];
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) if (x !== 0 || y !== 0) cells.push({ x, y });
  }
  return cheapestFirst(cells, ({ x, y }) => hypot(x, y) + RAGGEDNESS * randomFloat(random));
}

function surroundsStart({ rooms }: PlannedHouse): boolean {
  const sum = (axis: "x" | "y"): number => rooms.reduce((total, { plan }) => total + plan[axis], 0);
  return hypot(sum("x"), sum("y")) / rooms.length <= OFF_CENTRE;
}
