import type { ScoredViewpoint } from "./searcher.js";

/** The best few places so far, best first. Of two that score the same, the earlier stays ahead. */
export interface Shortlist {
  readonly room: number;
  readonly places: ScoredViewpoint[];
}

/** Asked before a place is written out, since few of the hundreds that are scored get on. */
export function makesShortlist({ room, places }: Shortlist, score: number): boolean {
  return places.length < room || score > places[room - 1].score;
}

export function addToShortlist({ room, places }: Shortlist, place: ScoredViewpoint): void {
  places.splice(places.findLastIndex(({ score }) => score >= place.score) + 1, 0, place);
  if (places.length > room) places.pop();
}
