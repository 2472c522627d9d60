import {
  checkList,
  checkNumber,
  checkObject,
  checkSpelling,
  checkText,
  checkWholeNumber,
} from "../../core/checks.js";
import { InputError } from "../../core/input-error.js";

/** A kind of room that `createDirector` may use in a generated house. */
export interface RoomKind {
  readonly name: string;
  /** The room's width in metres, from 1 to 1,000. */
  readonly width: number;
  /**
   * The most doors that the room can have, from 2 to 8. Each side wall has one slot, and the other slots are spaced
   * evenly along the back wall.
   */
  readonly doorSlots: number;
}

const SIDE_WALLS = 2;
const JUNCTION_SLOTS = 4;
const MOST_SLOTS = 8;

export const STARTING_ROOM: RoomKind = { name: "ritual room", width: 8, doorSlots: 3 };

/** The 18 kinds of room, such as the attic and the library, that `createDirector` builds a house from by default. */
export const ROOM_POOL: readonly RoomKind[] = [
  { name: "pantry", width: 6.2, doorSlots: 2 },
  { name: "bathroom", width: 6.2, doorSlots: 2 },
  { name: "attic", width: 6.8, doorSlots: 3 },
  { name: "nursery", width: 6.8, doorSlots: 3 },
  { name: "scullery", width: 6.8, doorSlots: 3 },
  { name: "study", width: 7.2, doorSlots: 3 },
  { name: "bedroom", width: 7.2, doorSlots: 3 },
  { name: "chapel", width: 7.6, doorSlots: 3 },
  { name: "cellar", width: 7.6, doorSlots: 4 },
  { name: "kitchen", width: 8, doorSlots: 4 },
  { name: "parlour", width: 8, doorSlots: 4 },
  { name: "music room", width: 8.4, doorSlots: 4 },
  { name: "conservatory", width: 8.4, doorSlots: 4 },
  { name: "library", width: 8.8, doorSlots: 4 },
  { name: "dining room", width: 8.8, doorSlots: 5 },
  { name: "landing", width: 9.2, doorSlots: 5 },
  { name: "gallery", width: 9.6, doorSlots: 5 },
  { name: "hall", width: 9.6, doorSlots: 6 },
];

/** A tighter pool makes houses with loops on some seeds only, and so would fail in a player's hands. */
export function checkPool(pool: readonly RoomKind[]): void {
  checkList("pool", pool);
  if (pool.length === 0) throw new InputError("The pool is empty. Give it a { name, width, doorSlots }.");
  for (const [i, kind] of pool.entries()) checkRoomKind(`pool[${i}]`, kind, SIDE_WALLS);
  const passages = pool.filter(({ doorSlots }) => doorSlots === SIDE_WALLS).length;
  const junctions = pool.filter(({ doorSlots }) => doorSlots >= JUNCTION_SLOTS).length;
  if (passages > junctions)
    throw new InputError(
      `The pool has too few door slots for a house with loops: ${passages} of its rooms have ${SIDE_WALLS}, ` +
        `and ${junctions} have ${JUNCTION_SLOTS} or more. Raise doorSlots until the second are at least as many.`,
    );
}

export function checkRoomKind(label: string, kind: RoomKind, fewestSlots: number): void {
  checkObject(label, kind);
  checkSpelling(`field of ${label}`, kind, ["name", "width", "doorSlots"]);
  checkText(`${label}.name`, kind.name);
  checkNumber(`${label}.width`, kind.width, 1, 1000);
  checkWholeNumber(`${label}.doorSlots`, kind.doorSlots, fewestSlots, MOST_SLOTS);
}
