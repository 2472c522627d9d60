import { readSave, type SaveFormat, writeSave } from "../core/save.js";
import { optionsShape, RANDOM_SHAPE } from "../core/saved-parts.js";
import { allOf, between, orNull, passing, type Shape, wholeBetween } from "../core/shape.js";
import { checkHouse, type Spot } from "../space/rooms/house.js";
import { checkDirector } from "./director.js";
import { type PlannedHouse, roomOf } from "./house/planned-house.js";
import { checkRoomKind } from "./house/pool.js";
import { isSameSlot, slotsOf } from "./house/slots.js";
import { DIRECTOR_OPTIONS } from "./options.js";
import type { Director } from "./state.js";
import { checkStages } from "./unlock.js";

const FORMAT: SaveFormat = { name: "earshot-director", version: 1 };

export function saveDirector(director: Director): string {
  checkDirector(director);
  return writeSave(FORMAT, director);
}

/** A director that goes on exactly as the saved one would have. */
export function restoreDirector(text: string): Director {
  const shape = allOf(
    { options: optionsShape(DIRECTOR_OPTIONS), random: RANDOM_SHAPE },
    ({ options }: Director) => ({ house: houseShape(options.rooms) }),
    progressShape,
  );
  return readSave<Director>(FORMAT, text, shape);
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
function progressShape({ house, options, items }: Director): Shape {
  const room: Shape = (id) => roomOf(house, id) !== undefined;
  const place = allOf({ room }, ({ room: id }: Spot) => ({ x: between(0, roomOf(house, id).width) }));
  const item = { id: "text", name: "text", place, isPlaced: "flag" };
  return {
    unlocked: allOf([room], (ids: string[]) => ids.includes(house.start) && new Set(ids).size === ids.length),
    items: allOf([item, options.items], () => new Set(items.map(({ id }) => id)).size === options.items),
    wanted: orNull((wanted) => items.some(({ id, isPlaced }) => id === wanted && !isPlaced)),
    lastChanges: [{ kind: "removed|reconnected|rotated", door: "text", rooms: [room, 2] }],
    doorUses: allOf({ "*": "count" }, (uses) => house.doors.every(({ id }) => Object.hasOwn(uses, id))),
    // A new door is numbered by this count, so every door that exists must have a lower number.
    doorsMade: allOf("count", (made) =>
      house.doors.every(({ id }) => Number(id.replace("door-", "")) < made),
    ),
    stages: passing((stages) => checkStages(stages, options.rooms)),
  };
}
