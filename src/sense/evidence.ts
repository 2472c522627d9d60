// Which evidence an NPC has noticed already, so that each piece is news once for as long as it stays where it is.
import type { Clue } from "../core/percept.js";
import { distance, type Point } from "../core/point.js";
import { type Ladder, MOVED, noteEvidenceGone } from "./alert-ladder.js";
import type { Oddities } from "./oddities.js";
import { clarityAt, type Eye } from "./sight.js";
import { spotClues } from "./spotting.js";
import type { Evidence } from "./truth.js";

export interface Noticed extends Pick<Clue, "source" | "id"> {
  /** Where an object was noticed, and how plain it was. A save of version 1 has neither until the object is seen again. */
  position?: Point;
  visibility?: number;
}

export interface EvidenceMemory {
  readonly ladder: Ladder;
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
  oddities: Pick<Oddities, "doors" | "lights">,
): Clue[] {
  const recall = (source: Clue["source"], id: string): Noticed | undefined =>
    memory.noticed.find((old) => old.id === id && old.source === source);
  const inView = spotClues(
    eye,
    objects,
    (source, id) => source === "object" || !recall(source, id),
    oddities,
  );

  memory.noticed = memory.noticed.filter(({ source, id, position, visibility }) => {
    if (!position || inView.some((clue) => clue.id === id && clue.source === source)) return true;
    const isGone = clarityAt(eye, position, visibility) > 0;
    if (isGone) noteEvidenceGone(memory.ladder, id);
    return !isGone;
  });

  return inView.filter(({ source, id, position }) => {
    const old = recall(source, id);
    const noticed = old ?? { source, id };
    if (!old) memory.noticed.push(noticed);
    if (source !== "object") return true;
    const isNews = !old || distance(old.position ?? position, position) >= MOVED;
    if (isNews || !noticed.position) noticed.position = { ...position };
    noticed.visibility = objects.find((object) => object.id === id)!.visibility ?? 1;
    return isNews;
  });
}
