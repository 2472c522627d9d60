import { checkList, checkWholeNumber } from "../core/checks.js";
import type { Tracer } from "../core/trace.js";
import { hopsFrom, neighboursIn } from "./house/connectivity.js";
import { START_DOORS } from "./house/shape.js";
import { countPlaced, type Director } from "./state.js";

const USUAL_SHARES = [5 / 16, 8 / 16, 13 / 16];

export function usualStages(rooms: number): number[] {
  return USUAL_SHARES.map((share) => Math.max(1 + START_DOORS, Math.round(share * rooms)));
}

export function checkStages(stages: readonly number[], rooms: number): void {
  checkList("stages", stages);
  for (const [i, count] of stages.entries())
    checkWholeNumber(`stages[${i}]`, count, stages[i - 1] ?? 1, rooms);
}

/** Opens as many rooms as the stage calls for, and more until there is something to fetch. */
export function unlockStage(director: Director, trace?: Tracer): void {
  const { house, items, stages, unlocked } = director;
  const least = stages[countPlaced(director)] ?? house.rooms.length;
  const hasItem = (): boolean =>
    items.some(({ isPlaced, place }) => !isPlaced && unlocked.includes(place.room));
  unlockUntil(director, () => unlocked.length >= least && hasItem(), trace);
}

/** Nearest first, so the room before each on its shortest way is already open. */
export function unlockUntil({ house, unlocked }: Director, isEnough: () => boolean, trace?: Tracer): void {
  for (const [room, hops] of hopsFrom(neighboursIn(house), house.start)) {
    if (isEnough()) return;
    if (unlocked.includes(room)) continue;
    unlocked.push(room);
    trace?.({ stage: "chose", part: "director", label: `unlock ${room}`, values: { room, hops } });
  }
}
