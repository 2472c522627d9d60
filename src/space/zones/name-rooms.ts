// Names for the rooms that a level was split into, from where each lies and what shape it has: "the north-east room".
import { boxRound } from "./install-zones.js";
import type { Bounds } from "./zoning.js";

export interface RoomShape {
  readonly bounds: Bounds;
  /** How many cells it has, and how many cells across its widest place is. A doorway by itself has a width of 0. */
  readonly size: number;
  readonly widest: number;
}

/** A corridor is at most `widest` cells across, and at least `length` times as long as it is wide. */
const CORRIDOR = { widest: 3, length: 4 };
/** A space of more cells than this is an area. It is often out of doors. */
const LARGEST_ROOM = 1000;
/** By thirds of the level, with north at the top. */
const COMPASS = [
  ["north-west", "north", "north-east"],
  ["west", "central", "east"],
  ["south-west", "south", "south-east"],
];

/** No two are alike. Rooms that would share a name are numbered in their order, as in "north room 2". `suffixOf` may add the storey. */
export function nameRooms(rooms: readonly RoomShape[], suffixOf = (_room: number): string => ""): string[] {
  if (rooms.length === 0) return [];
  const whole = boxRound(rooms.map(({ bounds }) => bounds));
  const counts = new Map<string, number>();
  const numbered = rooms.map((room, i) => {
    const words = `${compassOf(room.bounds, whole)} ${nounOf(room)}`;
    const suffix = suffixOf(i);
    const number = (counts.get(words + suffix) ?? 0) + 1;
    counts.set(words + suffix, number);
    return { words, suffix, number };
  });
  return numbered.map(({ words, suffix, number }) =>
    counts.get(words + suffix) === 1 ? `the ${words}${suffix}` : `${words} ${number}${suffix}`,
  );
}

function compassOf({ x, y, width, height }: Bounds, whole: Bounds): string {
  const row = Math.floor((3 * (y + height / 2 - whole.y)) / whole.height);
  return COMPASS[row][Math.floor((3 * (x + width / 2 - whole.x)) / whole.width)];
}

function nounOf({ size, widest }: RoomShape): string {
  if (widest === 0) return "doorway";
  if (widest <= CORRIDOR.widest && size >= CORRIDOR.length * widest * widest) return "corridor";
  return size > LARGEST_ROOM ? "area" : "room";
}
