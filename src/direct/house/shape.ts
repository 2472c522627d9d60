// The rules about a house as a whole. Generation and rewiring both answer to them.
import type { House } from "../../space/rooms/house.js";
import { hopsFrom, isConnected, type Neighbours, neighboursIn } from "./connectivity.js";

export const START_DOORS = 3;

const DOORS_PER_ROOM = { usual: 1.4, fewest: 1.25 };
const DEAD_END_SHARE = 0.2;
/** How many more hops the farthest room may be from the start than from the best placed room. */
const OFF_CENTRE_HOPS = 1;

export function usualDoors(rooms: number): number {
  return Math.round(rooms * DOORS_PER_ROOM.usual);
}

/** Enough for a loop to every four rooms. */
function fewestDoors(rooms: number): number {
  return Math.floor(rooms * DOORS_PER_ROOM.fewest);
}

export function isWellShaped(house: House): boolean {
  const neighbours = neighboursIn(house);
  return (
    neighbours.get(house.start)!.length === START_DOORS &&
    house.doors.length >= fewestDoors(house.rooms.length) &&
    countDeadEnds(house, neighbours) <= house.rooms.length * DEAD_END_SHARE &&
    isConnectedWithoutStart(house) &&
    isCentral(neighbours, house.start)
  );
}

/** A hand-made house may break any of those rules, so an alteration only has to make it no worse. */
export function isNoWorse(altered: House, house: House): boolean {
  const [before, after] = [neighboursIn(house), neighboursIn(altered)];
  const mostDeadEnds = Math.max(countDeadEnds(house, before), house.rooms.length * DEAD_END_SHARE);
  return (
    after.get(house.start)!.length === before.get(house.start)!.length &&
    countDeadEnds(altered, after) <= mostDeadEnds &&
    hopsFrom(after, house.start).size === house.rooms.length &&
    (isConnectedWithoutStart(altered) || !isConnectedWithoutStart(house))
  );
}

function countDeadEnds({ start }: House, neighbours: Neighbours): number {
  return [...neighbours].filter(([id, others]) => id !== start && others.length === 1).length;
}

function isConnectedWithoutStart(house: House): boolean {
  return isConnected(
    house,
    house.rooms.map(({ id }) => id).filter((id) => id !== house.start),
  );
}

function isCentral(neighbours: Neighbours, start: string): boolean {
  const farthestFrom = (room: string): [string, number] => [...hopsFrom(neighbours, room)].at(-1)!;
  const [remotest, depth] = farthestFrom(start);
  const least = depth - OFF_CENTRE_HOPS;
  // Only a room that is nearer to the remotest one can do better, which saves most of the searches.
  return [...hopsFrom(neighbours, remotest)].every(
    ([room, hops]) => hops >= least || farthestFrom(room)[1] >= least,
  );
}
