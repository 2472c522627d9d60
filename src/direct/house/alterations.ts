// The three things that can happen to a door of a house. Each offers houses, best first, to be judged.
import { randomFloat } from "../../core/random.js";
import type { DoorEnd, House, HouseDoor } from "../../space/rooms/house.js";
import { cheapestFirst, shuffled } from "../shuffle.js";
import type { HouseChange, HouseDirector } from "../state.js";
import { isConnected } from "./connectivity.js";
import { type DoorRules, doorRulesOf } from "./door-rules.js";
import { areJoined, isWithin, roomsOf, withDoor, withoutDoor } from "./planned-house.js";
import { canPair, isSameSlot } from "./slots.js";

/** The open part of the house keeps a loop for this many of its rooms, if it has them, to escape by. */
const ROOMS_PER_OPEN_LOOP = 6;

interface Proposal {
  readonly house: House;
  readonly change: HouseChange;
}

/** Tries the three in random order, and makes the first change that keeps the rules. */
export function alterHouseDoor(
  director: HouseDirector,
  id: string,
  earlier: readonly HouseChange[],
): HouseChange | null {
  const door = director.house.doors.find((other) => other.id === id)!;
  const rules = doorRulesOf(director);
  for (const propose of shuffled(director.random, [removals, reconnections, rotations])) {
    for (const proposal of propose(director, rules, door)) {
      const { house, change } = proposal;
      if (undoes(proposal, earlier) || !sparesOpenRooms(director, house) || !rules.allows(house)) continue;
      director.house = house;
      if (change.kind === "removed" && change.opened !== null) director.doorsMade++;
      return change;
    }
  }
  return null;
}

/** Whether it could take back an earlier change of the same round. */
function undoes({ house, change }: Proposal, earlier: readonly HouseChange[]): boolean {
  if (change.kind === "rotated")
    return earlier.some((old) => old.kind === "rotated" && old.room === change.room);
  return earlier.some((old) => old.kind !== "rotated" && areJoined(house, ...old.rooms));
}

function sparesOpenRooms({ house, unlocked }: HouseDirector, altered: House): boolean {
  const loopsIn = ({ doors }: House): number =>
    doors.filter((door) => isWithin(door, unlocked)).length - unlocked.length + 1;
  const fewestLoops = Math.min(loopsIn(house), Math.ceil(unlocked.length / ROOMS_PER_OPEN_LOOP));
  return loopsIn(altered) >= fewestLoops && isConnected(altered, unlocked);
}

function* removals(
  { house, doorsMade, random }: HouseDirector,
  rules: DoorRules,
  door: HouseDoor,
): Generator<Proposal> {
  const rooms = roomsOf(door);
  // The starting room cannot spare a door, and moving one is a reconnection.
  if (rooms.includes(house.start)) return;
  const rest = withoutDoor(house, door);
  const change = { kind: "removed", door: door.id, rooms, opened: null } as const;
  yield { house: rest, change };

  // Without this, removals would stop for good once the house was down to its fewest doors.
  const opened = `door-${doorsMade}`;
  for (const [a, b] of rules.placesForDoors(rest, random)) {
    if (rooms.includes(a) || rooms.includes(b)) continue;
    const ends = rules.doorBetween(rest, a, b);
    if (ends) yield { house: withDoor(rest, { id: opened, ends }), change: { ...change, opened } };
  }
}

/** Only to open rooms: a door that led to a locked one would be as good as removed. */
function* reconnections(
  { house, unlocked, random }: HouseDirector,
  rules: DoorRules,
  door: HouseDoor,
): Generator<Proposal> {
  const rooms = roomsOf(door);
  const rest = withoutDoor(house, door);
  const targets = house.rooms.filter(({ id }) => unlocked.includes(id) && !rooms.includes(id));
  const moves = door.ends.flatMap((kept) => targets.map(({ id }) => ({ kept, from: kept.room, to: id })));
  const ordered = cheapestFirst(
    moves,
    ({ from, to }) => rules.distanceBetween(from, to) + randomFloat(random),
  );
  for (const { kept, from, to } of ordered) {
    const ends = rules.doorBetween(rest, from, to, kept);
    if (!ends) continue;
    yield {
      house: withDoor(rest, { id: door.id, ends }),
      change: { kind: "reconnected", door: door.id, rooms, from, to },
    };
  }
}

function* rotations(
  { house, random }: HouseDirector,
  rules: DoorRules,
  door: HouseDoor,
): Generator<Proposal> {
  const rooms = roomsOf(door);
  for (const id of shuffled(random, rooms)) {
    const slots = rules.slotsOf(id);
    const turns = Array.from({ length: slots.length - 1 }, (_, i) => i + 1);
    for (const steps of shuffled(random, turns)) {
      const rotated = rotate(house, slots, steps);
      if (rotated.doors.some((each) => roomsOf(each).includes(id) && !canPair(...each.ends))) continue;
      yield { house: rotated, change: { kind: "rotated", door: door.id, rooms, room: id } };
    }
  }
}

/** Moves every door of a room some of its slots to the right, and from the right wall round to the left. */
function rotate(house: House, slots: readonly DoorEnd[], steps: number): House {
  // Two doors of a hand-made house may be at one spot, which is then listed twice. Each takes its own entry.
  const taken = new Set<number>();
  const move = (end: DoorEnd): DoorEnd => {
    const index = slots.findIndex((slot, i) => isSameSlot(slot, end) && !taken.has(i));
    if (index < 0) return end;
    taken.add(index);
    return slots[(index + steps) % slots.length];
  };
  return {
    ...house,
    doors: house.doors.map(({ id, ends }) => ({ id, ends: [move(ends[0]), move(ends[1])] })),
  };
}
