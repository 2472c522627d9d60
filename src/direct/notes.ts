// What the game tells the director.
import { checkNumber, checkObject, findById } from "../core/checks.js";
import { InputError, quote } from "../core/input-error.js";
import type { Tracer } from "../core/trace.js";
import type { Spot } from "../space/rooms/house.js";
import { checkDirector, checkTrace } from "./director.js";
import { roomOf } from "./house/planned-house.js";
import { chooseWanted } from "./items.js";
import { rewire } from "./rewire.js";
import type { Director, HouseChange } from "./state.js";
import { unlockStage, unlockUntil } from "./unlock.js";

/** The player went through a door, either way. */
export function noteDoorUsed(director: Director, doorId: string): void {
  checkDirector(director);
  findById("door", director.house.doors, doorId);
  director.doorUses[doorId]++;
}

/** An item lies somewhere new. If it is the wanted one and its room is locked, the house opens that far. */
export function noteItemMoved(director: Director, itemId: string, place: Spot, trace?: Tracer): void {
  checkDirector(director);
  checkTrace(trace);
  const item = findById("item", director.items, itemId);
  checkObject("The place", place);
  const { id: room, width } = findById("room", director.house.rooms, place.room);
  checkNumber(`The x of a place in ${quote(room)}`, place.x, 0, width);
  if (item.isPlaced)
    throw new InputError(`Item ${quote(itemId)} is already placed. Move only items whose isPlaced is false.`);
  item.place = { room, x: place.x };
  if (itemId === director.wanted) unlockUntil(director, () => director.unlocked.includes(room), trace);
}

/** The wanted item reached the middle of the starting room. More rooms open, and another item is wanted. */
export function noteItemPlaced(director: Director, trace?: Tracer): void {
  checkDirector(director);
  checkTrace(trace);
  const { house, items, wanted } = director;
  if (wanted === null)
    throw new InputError("Every item is already placed. Call noteItemPlaced only while wanted is not null.");
  const item = findById("item", items, wanted);
  item.place = { room: house.start, x: roomOf(house, house.start).width / 2 };
  item.isPlaced = true;
  unlockStage(director, trace);
  chooseWanted(director, trace);
}

/** The player died. The house is rewired and the wanted item is drawn again. Note a dropped item first. */
export function noteDeath(director: Director, trace?: Tracer): readonly HouseChange[] {
  checkDirector(director);
  checkTrace(trace);
  director.lastChanges = rewire(director, trace);
  chooseWanted(director, trace);
  return director.lastChanges;
}
