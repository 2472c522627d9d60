import type { Tracer } from "../core/trace.js";
import type { House, HouseDoor } from "../space/rooms/house.js";
import { type Proposal, reconnections, removals, rotations } from "./alterations.js";
import { isConnected } from "./house/connectivity.js";
import { areJoined, isWithin } from "./house/planned-house.js";
import { isWellShaped } from "./house/shape.js";
import { cheapestFirst, shuffled } from "./shuffle.js";
import { countPlaced, type Director, type HouseChange } from "./state.js";

/** The open part of the house keeps a loop for this many of its rooms, if it has them, to escape by. */
const ROOMS_PER_OPEN_LOOP = 6;

/** Alters the doors that the player relies on most, passing over any that nothing can be done to. */
export function rewire(director: Director, trace?: Tracer): HouseChange[] {
  const uses = { ...director.doorUses };
  const ranked = rankDoors(director);
  const quota = Math.min(doorsToAlter(director), ranked.filter((id) => uses[id] > 0).length || Infinity);
  const changes: HouseChange[] = [];
  for (const id of ranked) {
    if (changes.length >= quota) break;
    const door = director.house.doors.find((other) => other.id === id)!;
    const proposal = findAlteration(director, door, (offered) => !undoes(offered, changes));
    const values = { uses: uses[id], canBeAltered: proposal !== null };
    trace?.({ stage: "weighed", part: "director", label: id, values });
    if (!proposal) continue;
    adopt(director, proposal);
    changes.push(proposal.change);
    const { kind } = proposal.change;
    trace?.({ stage: "chose", part: "director", label: `${kind} ${id}`, values: { kind, door: id } });
  }
  return changes;
}

function doorsToAlter(director: Director): number {
  const { mostAltered, items } = director.options;
  const progress = countPlaced(director) / Math.max(1, items - 1);
  return Math.min(mostAltered, 1 + Math.floor(progress * mostAltered));
}

/** The ids of the doors that the player has used or could use: most used first, and equals by lot. */
function rankDoors({ house, doorUses, unlocked, random }: Director): string[] {
  const known = house.doors.filter((door) => doorUses[door.id] > 0 || isWithin(door, unlocked));
  return cheapestFirst(shuffled(random, known), ({ id }) => -doorUses[id]).map(({ id }) => id);
}

function findAlteration(
  director: Director,
  door: HouseDoor,
  isNew: (proposal: Proposal) => boolean,
): Proposal | null {
  for (const propose of shuffled(director.random, [removals, reconnections, rotations])) {
    for (const proposal of propose(director, door)) {
      if (isNew(proposal) && sparesOpenRooms(director, proposal.house) && isWellShaped(proposal.house))
        return proposal;
    }
  }
  return null;
}

/** Whether it could take back an earlier change of the same death. */
function undoes({ house, change }: Proposal, earlier: readonly HouseChange[]): boolean {
  if (change.kind === "rotated")
    return earlier.some((old) => old.kind === "rotated" && old.room === change.room);
  return earlier.some((old) => old.kind !== "rotated" && areJoined(house, ...old.rooms));
}

function sparesOpenRooms({ house, unlocked }: Director, altered: House): boolean {
  const loopsIn = ({ doors }: House): number =>
    doors.filter((door) => isWithin(door, unlocked)).length - unlocked.length + 1;
  const fewestLoops = Math.min(loopsIn(house), Math.ceil(unlocked.length / ROOMS_PER_OPEN_LOOP));
  return loopsIn(altered) >= fewestLoops && isConnected(altered, unlocked);
}

function adopt(director: Director, { house, change }: Proposal): void {
  const usesOf = (id: string): number => (id === change.door ? 0 : (director.doorUses[id] ?? 0));
  director.doorUses = Object.fromEntries(house.doors.map(({ id }) => [id, usesOf(id)]));
  director.house = house;
  if (change.kind === "removed" && change.opened !== null) director.doorsMade++;
}
