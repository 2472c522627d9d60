import { likeliestCell, type OccupancyMap, overlapOf } from "../../../believe/occupancy/map.js";
import { distance, type Point } from "../../../core/point.js";
import { createLadder } from "../../../sense/alert-ladder.js";
import { centreOf } from "../../../space/grid/cells.js";
import type { Grid } from "../../../space/grid/grid.js";
import type { Knowledge, Track } from "../state.js";

export function createKnowledge(isForewarned: boolean): Knowledge {
  return { ladder: createLadder(isForewarned ? "alert" : "unaware"), tracks: [], noticed: [] };
}

export function trackOf(knowledge: Knowledge, target: string | null): Track | undefined {
  return knowledge.tracks.find((track) => track.target === target);
}

export function isHunting(knowledge: Knowledge): boolean {
  return knowledge.tracks.some(isHunted);
}

/** Whether the hunt for this target goes on. What was begun before a save of version 1 names none, and any hunt will do. */
export function isStillHunting(knowledge: Knowledge, target: string | null | undefined): boolean {
  return target === undefined ? isHunting(knowledge) : (trackOf(knowledge, target)?.isHunted ?? false);
}

function isHunted(track: Track): boolean {
  return track.isHunted;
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
    newsAt: -Infinity,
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

/** Something with no name on it, such as a noise, is put down to the target who best explains it. */
export function likeliestTrack(
  grid: Grid,
  tracks: readonly Track[],
  evidence: OccupancyMap,
): Track | undefined {
  if (tracks.length < 2) return tracks[0];
  const place = centreOf(grid, likeliestCell(grid, evidence));
  const fits = tracks.map((track) => ({
    track,
    overlap: overlapOf(grid, track.belief, evidence),
    away: distance(track.lastKnown, place),
  }));
  return fits.sort((a, b) => b.overlap - a.overlap || a.away - b.away)[0].track;
}

/** The tracks that something with no name on it may be about. */
export function tracksOfAnyone(knowledge: Knowledge): Track[] {
  return knowledge.tracks.filter((track) => (isHunting(knowledge) ? track.isHunted : track.target === null));
}
