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

/** The player went through a door, either way. */
export function noteDoorUsed(director: BaseDirector, doorId: string): void {
  checkDirector(director);
  const { doorUses } = director;
  if (!Object.hasOwn(doorUses, doorId)) refuseUnknown("door", doorId, Object.keys(doorUses));
  doorUses[doorId]++;
}

/** An item lies somewhere new. If it is the wanted one and its room is locked, the rooms open that far. */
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

/** The wanted item was brought to the start. More rooms open, and another item is wanted. */
export function noteItemPlaced(director: BaseDirector, trace?: Tracer): void {
  const layout = layoutOf(director, trace);
  const { items, wanted } = director;
  if (wanted === null)
    throw new InputError("Every item is already placed. Call noteItemPlaced only while wanted is not null.");
  Object.assign(findById("item", items, wanted), layout.readPlace(layout.home), { isPlaced: true });
  unlockStage(director, layout, trace);
  chooseWanted(director, layout, trace);
}

/** Alters the most used doors, as a death does, and leaves the wanted item as it is. */
export function alterDoors<Kind extends BaseDirector>(director: Kind, trace?: Tracer): Kind["lastChanges"] {
  const layout = layoutOf(director, trace);
  layout.refresh?.(trace);
  director.lastChanges = rewire(director, layout, trace);
  return director.lastChanges;
}

/** The player died. Doors are altered and the wanted item is drawn again. Note a dropped item first. */
export function noteDeath<Kind extends BaseDirector>(director: Kind, trace?: Tracer): Kind["lastChanges"] {
  const changes = alterDoors(director, trace);
  chooseWanted(director, layoutOf(director), trace);
  return changes;
}
