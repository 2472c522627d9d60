// Names for the rooms that a level was split into, from where each lies and what shape it has: "the north-east room".
import type { Point } from "../../core/point.js";
import { boxRound } from "./install-zones.js";
import type { Bounds, Zone } from "./zoning.js";

export interface RoomShape {
  readonly bounds: Bounds;
  /** The area of the smallest block that holds all of it but its doorways. */
  readonly blockArea: number;
  /** How many cells it has, and how many cells across its widest place is. A doorway by itself has a width of 0. */
  readonly size: number;
  readonly widest: number;
}

/** A corridor is at most `widest` cells across, and at least `length` times as long as it is wide. */
const CORRIDOR = { widest: 3, length: 4 };
/**
 * A level does not say what is indoors. So a space is a room only if it is shaped like one: it has so many cells, and
 * fills this share of its block. Any other is an area, which is true of a street and of an odd room alike.
 */
const ROOM = { smallest: 4, largest: 1000, fill: 0.85 };
/** A space that is longer than this many cells has named parts. */
const LONGEST_WHOLE = 24;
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

/** Says where in a large space a point is, as in "the east of the central area". A small space has only its name. */
export function namePart({ name, bounds }: Zone, { x, y }: Point): string {
  const thirdOf = (at: number, start: number, length: number): number =>
    length > LONGEST_WHOLE ? Math.floor((3 * (at - start)) / length) : 1;
  const part = COMPASS[thirdOf(y, bounds.y, bounds.height)]?.[thirdOf(x, bounds.x, bounds.width)];
  return part === undefined || part === "central" ? name : `the ${part} of ${name}`;
}

function compassOf({ x, y, width, height }: Bounds, whole: Bounds): string {
  const row = Math.floor((3 * (y + height / 2 - whole.y)) / whole.height);
  return COMPASS[row][Math.floor((3 * (x + width / 2 - whole.x)) / whole.width)];
}

function nounOf({ blockArea, size, widest }: RoomShape): string {
  if (widest === 0) return "doorway";
  if (widest <= CORRIDOR.widest && size >= CORRIDOR.length * widest * widest) return "corridor";
  const isRectangular = size >= ROOM.fill * blockArea;
  return isRectangular && size >= ROOM.smallest && size <= ROOM.largest ? "room" : "area";
}
