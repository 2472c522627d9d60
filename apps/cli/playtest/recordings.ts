import { join } from "node:path";
import type { Job } from "./jobs/job.js";
import { checkWritable, makeFolder, writeWhole } from "./whole-file.js";
import { assignmentsOf } from "./wording.js";

export type SaveRecording = (job: Job, text: string) => void;

/** Makes the folder, and gives the function that saves a run in it, as hunt-7.json or hunt-7-skill=0.5.json. */
export function openRecordings(folder: string, game: string, swept: readonly string[]): SaveRecording {
  makeFolder("--record", folder);
  checkWritable("--record", join(folder, `${escape(game)}.json`));
  return ({ seed, settings }, text) => {
    const name = [game, seed, ...assignmentsOf(settings, swept)].join("-");
    writeWhole("--record", join(folder, `${escape(name)}.json`), text);
  };
}

/** Names that differ stay different, and any system will take them. */
function escape(name: string): string {
  return encodeURIComponent(name).replaceAll("%3D", "=").replaceAll("*", "%2A");
}
