// The two ways out of the painter. Each notes which level the draft became, so that painting that level resumes it.
import type { Game } from "earshot/playtest";
import { download } from "../download.js";
import { type Parcel, stashLevel, unwrap } from "../level/play-level.js";
import type { DraftStore } from "./draft-store.js";
import { type Draft, fingerprintOf } from "./draft.js";
import { writeSketch } from "./write-sketch.js";

export async function playDraft(game: Game, drafts: DraftStore, draft: Draft): Promise<void> {
  const { level, address } = await stashLevel(game, parcelOf(draft));
  draft.playedAs = fingerprintOf(level);
  saveIfListed(drafts, draft);
  location.search = address;
}

/** The file is always given. If it is not a legal text map yet, an InputError then says why. */
export function downloadDraft(drafts: DraftStore, draft: Draft): void {
  const parcel = parcelOf(draft);
  download(parcel.file, "text/plain", parcel.source);
  draft.downloadedAs = fingerprintOf(unwrap(parcel));
  saveIfListed(drafts, draft);
}

function parcelOf({ sketch }: Draft): Parcel {
  return { source: writeSketch(sketch), file: `${sketch.name}.txt`, files: {} };
}

/** A sketch that has no stroke yet is not worth a place among the drafts. */
function saveIfListed(drafts: DraftStore, draft: Draft): void {
  if (drafts.find(draft.id) === draft) drafts.save(draft);
}
