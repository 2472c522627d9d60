// What the game tells any director.
import { findById } from "../core/checks.js";
import { InputError, quote, refuseUnknown } from "../core/input-error.js";
import type { Point } from "../core/point.js";
import type { Tracer } from "../core/trace.js";
import type { Spot } from "../space/rooms/house.js";
import { checkDirector, checkTrace } from "./checks.js";
import { houseLayout } from "./house/house-layout.js";
import { chooseWanted } from "./items.js";
import { LAYOUT, type Layout } from "./layout.js";
import { rewire } from "./rewire.js";
import type { BaseDirector, HouseDirector } from "./state.js";
import { unlockStage, unlockWanted } from "./unlock.js";

function layoutOf(director: BaseDirector, trace?: Tracer): Layout {
  checkDirector(director);
  checkTrace(trace);
  return LAYOUT in director ? (director[LAYOUT] as Layout) : houseLayout(director as HouseDirector);
}

/**
 * Tells a director that the player went through a door, in either direction. The most used doors are altered first.
 *
 * Throws an `InputError` if the door is unknown. On a level, `notePlayerAt` counts the doors for you.
 */
export function noteDoorUsed(director: BaseDirector, doorId: string): void {
  checkDirector(director);
  const { doorUses } = director;
  if (!Object.hasOwn(doorUses, doorId)) refuseUnknown("door", doorId, Object.keys(doorUses));
  doorUses[doorId]++;
}

/**
 * Tells a director where an item lies now: a `Spot` in a house, or a point on a level. If that puts the wanted item in
 * a locked room, rooms are unlocked until the player can reach the item.
 *
 * An unknown id, a place outside its room and an item that is already placed each throw an `InputError` and change
 * nothing.
 */
export function noteItemMoved<Kind extends BaseDirector>(
  director: Kind,
  itemId: string,
  place: Kind extends HouseDirector ? Spot : Point,
  trace?: Tracer,
): void {
  const layout = layoutOf(director, trace);
  const item = findById("item", director.items, itemId);
  const moved = layout.readPlace(place);
  if (item.isPlaced)
    throw new InputError(`Item ${quote(itemId)} is already placed. Move only items whose isPlaced is false.`);
  Object.assign(item, moved);
  layout.refresh?.(trace);
  if (itemId === director.wanted) unlockWanted(director, layout, trace);
}

/**
 * Tells a director that the player has brought the wanted item to the start. The director unlocks more rooms and picks
 * the next item.
 *
 * The item is put in the middle of the starting room, or at a level's `start`. Rooms open one at a time, fewest doors
 * from the start first, until the number in `stages` is reached and an unplaced item can be fetched. Throws an
 * `InputError` and changes nothing if `wanted` is null.
 */
export function noteItemPlaced(director: BaseDirector, trace?: Tracer): void {
  const layout = layoutOf(director, trace);
  const { items, wanted } = director;
  if (wanted === null)
    throw new InputError("Every item is already placed. Call noteItemPlaced only while wanted is not null.");
  Object.assign(findById("item", items, wanted), layout.readPlace(layout.home), { isPlaced: true });
  unlockStage(director, layout, trace);
  chooseWanted(director, layout, trace);
}

/**
 * Alters the doors that the player has used most, and returns the changes. Unlike `noteDeath`, it keeps the wanted
 * item, so it suits a game without deaths.
 *
 * The number of doors rises from 1 to `mostAltered` as items are placed. With the default options, it rises by one for
 * every two items. No more doors are altered than the player has used. If the player has used none, doors are drawn
 * from those between open rooms.
 *
 * A door that cannot be altered safely is skipped. An altered door's count of uses returns to 0, and the other doors
 * keep their counts. `HouseChange` and `LevelChange` describe what can happen to a door.
 */
export function alterDoors<Kind extends BaseDirector>(director: Kind, trace?: Tracer): Kind["lastChanges"] {
  const layout = layoutOf(director, trace);
  layout.refresh?.(trace);
  director.lastChanges = rewire(director, layout, trace);
  return director.lastChanges;
}

/**
 * Tells a director that the player has died. The director alters doors as `alterDoors` does, picks the wanted item
 * again, and returns the changes.
 *
 * If the player dropped an item, call `noteItemMoved` first.
 */
export function noteDeath<Kind extends BaseDirector>(director: Kind, trace?: Tracer): Kind["lastChanges"] {
  const changes = alterDoors(director, trace);
  chooseWanted(director, layoutOf(director), trace);
  return changes;
}
