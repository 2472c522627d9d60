import { checkList, checkWholeNumber } from "../core/checks.js";
import type { Tracer } from "../core/trace.js";
import type { Layout, Opening } from "./layout.js";
import { type BaseDirector, countPlaced } from "./state.js";

const USUAL_SHARES = [5 / 16, 8 / 16, 13 / 16];
/** The starting room of a generated house and its three neighbours. */
const FEWEST_OPEN = 4;

/** A checked copy of the stages that were given, or else the usual ones. */
export function readStages(stages: readonly number[] | undefined, rooms: number): number[] {
  if (stages === undefined)
    return USUAL_SHARES.map((share) => Math.min(rooms, Math.max(FEWEST_OPEN, Math.round(share * rooms))));
  checkStages(stages, rooms);
  return [...stages];
}

export function checkStages(stages: readonly number[], rooms: number): void {
  checkList("stages", stages);
  for (const [i, count] of stages.entries())
    checkWholeNumber(`stages[${i}]`, count, stages[i - 1] ?? 1, rooms);
}

/** Opens as many rooms as the stage calls for, and more until there is something to fetch. */
export function unlockStage(director: BaseDirector, layout: Layout, trace?: Tracer): void {
  const hasItem = (): boolean => director.items.some((item) => !item.isPlaced && layout.isOpen(item));
  layout.refresh?.(trace);
  unlockUntil(director, layout, hasItem, trace);
  layout.refresh?.(trace);
}

/** Opens more rooms until the wanted item can be fetched, unless that would not help. With all placed, it opens all. */
export function unlockWanted(director: BaseDirector, layout: Layout, trace?: Tracer): void {
  const item = director.items.find(({ id }) => id === director.wanted);
  const isEnough = (): boolean =>
    item ? layout.isOpen(item) || !layout.canOpen(item) : countPlaced(director) < director.items.length;
  unlockUntil(director, layout, isEnough, trace);
}

function unlockUntil(director: BaseDirector, layout: Layout, isEnough: () => boolean, trace?: Tracer): void {
  const least = director.stages[countPlaced(director)] ?? Infinity;
  while (director.unlocked.length < least || !isEnough()) {
    const opening = layout.openNext();
    if (!opening) return;
    unlockRooms(director, opening, trace);
  }
}

export function unlockRooms({ unlocked }: BaseDirector, { rooms, hops }: Opening, trace?: Tracer): void {
  for (const room of rooms) {
    unlocked.push(room);
    trace?.({ stage: "chose", part: "director", label: `unlock ${room}`, values: { room, hops } });
  }
}
