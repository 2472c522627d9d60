// Which evidence an NPC has noticed already, so that each piece is news once for as long as it stays where it is.
import type { Clue } from "../core/percept.js";
import { distance, type Point } from "../core/point.js";
import { pointOn } from "../space/grid/cells.js";
import { type Ladder, MOVED, noteEvidenceGone } from "./alert-ladder.js";
import type { Anomalies } from "./anomalies.js";
import { clarityAt, type Eye } from "./sight.js";
import { clueOf, spotFittings, spotObjects } from "./spotting.js";
import type { Evidence } from "./truth.js";

export interface Noticed extends Pick<Clue, "source" | "id"> {
  /** Where an object was noticed, and how plain it was. A save of version 1 has neither until the object is seen again. */
  position?: Point;
  visibility?: number;
}

export interface EvidenceMemory {
  readonly ladders: readonly Ladder[];
  noticed: Noticed[];
}

/**
 * The evidence in view that is new, or has moved. An object is forgotten when its place is seen without it, and not
 * before: one that is taken away and put back behind an NPC's back is no news to it.
 */
export function noticeEvidence(
  memory: EvidenceMemory,
  eye: Eye,
  objects: readonly Evidence[],
  anomalies: Pick<Anomalies, "doors" | "lights">,
): Clue[] {
  const { noticed } = memory;
  const isUnnoticed = (source: Clue["source"], id: string): boolean =>
    !noticed.some((old) => old.source === source && old.id === id);
  const inView = spotObjects(eye, objects);
  const fittings = spotFittings(eye, isUnnoticed, anomalies);
  if (inView.length + fittings.length + noticed.length === 0) return fittings;

  const known = new Map(noticed.filter(({ source }) => source === "object").map((old) => [old.id, old]));
  const seen = new Set(inView.map(({ id }) => id));
  const news: Clue[] = [];
  for (const object of inView) {
    const { id, position, visibility = 1 } = object;
    // An object may be shown at several moments, and is news at one of them at most.
    if (news.at(-1)?.id === id) continue;
    const old = known.get(id);
    const entry = old ?? { source: "object", id };
    if (!old) noticed.push(entry);
    const isNews = !old || distance(old.position ?? position, position) >= MOVED;
    if (isNews) news.push(clueOf(eye, object));
    if (isNews || !entry.position) entry.position = pointOn(eye.grid, position);
    entry.visibility = visibility;
  }
  for (const { source, id } of fittings) noticed.push({ source, id });

  memory.noticed = noticed.filter(({ id, position, visibility }) => {
    const isGone = position && !seen.has(id) && clarityAt(eye, position, visibility) > 0;
    if (isGone) for (const ladder of memory.ladders) noteEvidenceGone(ladder, id);
    return !isGone;
  });
  return [...news, ...fittings];
}
