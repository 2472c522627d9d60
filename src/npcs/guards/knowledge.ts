import type { OccupancyMap } from "../../believe/occupancy/map.js";
import type { Point } from "../../core/point.js";
import type { Knowledge, Track } from "./state.js";

export function createKnowledge(): Knowledge {
  return { tracks: [], noticed: [] };
}

export function trackOf(knowledge: Knowledge, target: string | null): Track | undefined {
  return knowledge.tracks.find((track) => track.target === target);
}

export function isHunting(knowledge: Knowledge): boolean {
  return knowledge.tracks.some((track) => track.isHunted);
}

export function startTrack(
  knowledge: Knowledge,
  target: string | null,
  belief: OccupancyMap,
  lastKnown: Point,
): Track {
  const track = {
    target,
    belief,
    isHunted: false,
    endsAt: 0,
    lastKnown,
    spottedAt: -Infinity,
    visibility: 1,
  };
  knowledge.tracks.push(track);
  return track;
}

/** Hunts it until this time at the least. */
export function huntUntil(track: Track, time: number): void {
  track.endsAt = track.isHunted ? Math.max(track.endsAt, time) : time;
  track.isHunted = true;
}

/** The tracks that something with no name on it, such as a noise, may be about. */
export function tracksOfAnyone(knowledge: Knowledge): Track[] {
  return knowledge.tracks.filter((track) => (isHunting(knowledge) ? track.isHunted : track.target === null));
}
