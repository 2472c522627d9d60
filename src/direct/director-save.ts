import { readSave, type SaveFormat, writeSave } from "../core/save.js";
import { optionsShape } from "../core/saved-parts.js";
import { allOf, between, passing, type Shape, wholeBetween } from "../core/shape.js";
import { MOST_DOORS } from "../space/rooms/create-room-graph.js";
import { checkHouse, type DoorEnd, type Spot, widthOf } from "../space/rooms/house.js";
import { checkDirector } from "./checks.js";
import { nextDoorNumber } from "./house/hand-made.js";
import { type PlannedHouse, roomOf } from "./house/planned-house.js";
import { checkRoomKind } from "./house/pool.js";
import { isSameSlot, slotsOf } from "./house/slots.js";
import { LAYOUT, type Layout } from "./layout.js";
import { DIRECTOR_OPTIONS, LEVEL_DIRECTOR_OPTIONS } from "./options.js";
import { progressShape } from "./progress-shape.js";
import type { BaseDirector, Director, HouseDirector } from "./state.js";
import { checkStages } from "./unlock.js";

const FORMAT: SaveFormat = { name: "earshot-director", version: 1 };

/**
 * Returns the state of a house director or a level director as JSON text. Restore it with `restoreDirector` or
 * `restoreLevelDirector`.
 */
export function saveDirector(director: BaseDirector): string {
  checkDirector(director);
  return LAYOUT in director ? (director[LAYOUT] as Layout).save!() : writeSave(FORMAT, director);
}

/**
 * Creates a house director from the text of `saveDirector`. It continues exactly as the saved one would have.
 *
 * For a house of your own, write `restoreDirector<HouseDirector>(text)`.
 */
export function restoreDirector<Kind extends HouseDirector = Director>(text: string): Kind {
  const shape = allOf(
    { isHandMade: (flag) => flag === undefined || flag === true },
    ({ isHandMade }: HouseDirector) => (isHandMade ? handMadeShape() : generatedShape()),
    contentsShape,
  );
  return readSave<Kind>(FORMAT, text, shape);
}

function generatedShape(): Shape {
  return allOf({ options: optionsShape(DIRECTOR_OPTIONS) }, ({ options }: Director) => ({
    house: houseShape(options.rooms),
    items: allOf(["any"], (items: unknown[]) => items.length === options.items),
  }));
}

function handMadeShape(): Shape {
  const end = ({ side, x }: DoorEnd): boolean => (side === "back") === (x !== undefined);
  return {
    options: optionsShape(LEVEL_DIRECTOR_OPTIONS),
    house: allOf(
      { rooms: ["any", MOST_DOORS + 1], doors: [{ ends: [end] }, MOST_DOORS] },
      passing(checkHouse),
    ),
  };
}

function houseShape(roomCount: number): Shape {
  const coordinate = wholeBetween(-roomCount, roomCount);
  const room = allOf(
    { plan: { x: coordinate, y: coordinate } },
    passing((kind) => checkRoomKind("A room", kind, 2)),
  );
  return allOf(
    // A house is planar, so it has fewer than three doors to a room.
    {
      rooms: allOf([room, roomCount], (rooms: unknown[]) => rooms.length === roomCount),
      doors: ["any", 3 * roomCount],
    },
    passing(checkHouse),
    hasDoorsInSlots,
  );
}

/** Rotating a room moves each of its doors to another slot, so each must have one of its own. */
function hasDoorsInSlots(house: PlannedHouse): boolean {
  const ends = house.doors.flatMap((door) => door.ends);
  const slots = house.rooms.flatMap(slotsOf);
  const taken = new Set(ends.map((end) => slots.findIndex((slot) => isSameSlot(slot, end))));
  return taken.size === ends.length && !taken.has(-1);
}

/** All that refers to the house, which has been checked by now. */
function contentsShape(director: HouseDirector): Shape {
  const { house } = director;
  const room: Shape = (id) => roomOf(house, id) !== undefined;
  const place = allOf({ room }, ({ room: id }: Spot) => ({ x: between(0, widthOf(roomOf(house, id))) }));
  return allOf(progressShape(director, room, { place }), {
    unlocked: (ids: string[]) => ids.includes(house.start),
    lastChanges: [{ kind: "removed|reconnected|rotated", door: "text", rooms: [room, 2] }],
    doorUses: (uses) => house.doors.every(({ id }) => Object.hasOwn(uses, id)),
    // A new door is numbered by this count, so every door that exists must have a lower number.
    doorsMade: allOf("count", (made) => made >= nextDoorNumber(house)),
    stages: passing((stages) => checkStages(stages, house.rooms.length)),
  });
}
