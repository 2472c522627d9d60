// Which file each run of `--record` goes in. A file is only ever replaced by a recording of the same run.
import { join } from "node:path";
import { hashData, InputError } from "earshot";
import { isBakeData, packLevel, unpackLevel } from "earshot/playtest";
import { type Plan, runAt } from "../../../src/playtest/plan.js";
import { type Origin, readOrigin } from "../../../src/playtest/recording/recording-file.js";
import type { Job } from "./jobs/job.js";
import { checkWritable, makeFolder, readExisting, refuseToReplace, writeWhole } from "../whole-file.js";
import { assignmentsOf } from "./wording.js";

type Run = Pick<Job, "seed" | "bot" | "settings">;

export type SaveRecording = (run: Run, text: string) => void;

const FLAG = "--record";
const LONGEST_WORD = 24;
const DIGITS = 8;

/**
 * Makes the folder, checks the file of every run, and gives the function that saves one, as hunt-7.json or
 * hunt-7-skill=0.5.json. If another playtest's recording has such a name, all take a suffix, and `say` is told.
 */
export function openRecordings(
  folder: string,
  game: string,
  plan: Plan,
  say: (news: string) => void,
): SaveRecording {
  // As a thread is given it, since packing rounds a level's frame.
  const packed = plan.level ? packLevel(plan.level) : null;
  const level = packed && !isBakeData(packed) ? packLevel(unpackLevel(packed)) : packed;
  let suffix = "";

  function pathOf({ seed, settings }: Run): string {
    const name = [game, seed, ...assignmentsOf(settings, plan.swept)].join("-");
    return join(folder, `${escape(name)}${suffix}.json`);
  }

  /** The path that a run may be written to. */
  function claim(run: Run): string {
    const path = pathOf(run);
    const text = readExisting(FLAG, path);
    if (text === "") return path;
    const origin = originOf(text) ?? refuseToReplace(FLAG, path, "a recording that this Earshot can read");
    const { seed, bot, settings } = run;
    if (hashData(origin) === hashData({ game, seed, level, bot, settings } satisfies Origin)) return path;
    if (suffix !== "") refuseToReplace(FLAG, path, "a recording of the same run");
    const words = [level?.name, bot].map((word) => word?.replace(/\W+/g, "_").slice(0, LONGEST_WORD));
    const digest = hashData([level, bot, plan.settings]).slice(0, DIGITS);
    suffix = `-${[...words.filter(Boolean), digest].join("-")}`;
    say(`${path} holds another recording, which is kept. These runs are saved as ${pathOf(run)} and so on.`);
    return claim(run);
  }

  function claimAll(): void {
    for (let index = 0; index < plan.size; index++) claim(runAt(plan, index));
  }

  makeFolder(FLAG, folder);
  claimAll();
  if (suffix !== "") claimAll();
  checkWritable(FLAG, pathOf(runAt(plan, 0)));
  // Claimed again, since another playtest may be writing to the same folder.
  return (run, text) => writeWhole(FLAG, claim(run), text);
}

function originOf(text: string): Origin | undefined {
  try {
    return readOrigin(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Names that differ stay different, and any system will take them. */
function escape(name: string): string {
  return encodeURIComponent(name).replaceAll("%3D", "=").replaceAll("*", "%2A");
}
