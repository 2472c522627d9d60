// What each thread of the pool runs.
import { InputError } from "earshot";
import type { Level } from "earshot/levels";
import type { Game } from "earshot/playtest";
import { Tinypool } from "tinypool";
import { checkGame } from "../../../../src/playtest/prepare-run.js";
import { digestOf, type GameSource, importGame } from "../../game-source.js";
import { contain, type Containment } from "../../threads/contain.js";
import type { Job, Played } from "./job.js";
import { runJob } from "./run-job.js";
import { openLevel, type SharedLevel } from "./shared-level.js";

export interface Task {
  readonly job: Job;
  readonly level: SharedLevel;
}

export interface ThreadData {
  readonly source: GameSource;
  /** Of the game's file, when the pool was started. */
  readonly digest: string;
}

export default contain(createPlayer(Tinypool.workerData));

function createPlayer(data: ThreadData): (task: Task, containment: Containment) => Promise<Played> {
  let loading: Promise<Game> | undefined;
  let latest: { readonly id: string; readonly level: Level | undefined } | undefined;
  return async ({ job, level: shared }, { beat, settle }) => {
    const game = await (loading ??= settle(() => importUnchanged(data)));
    if (latest?.id !== shared.id) latest = { id: shared.id, level: await openLevel(shared) };
    const { level } = latest;
    beat();
    return settle(() => runJob(game, level, job, beat));
  };
}

/** A thread that replaces another reads the file afresh, perhaps hours after the rest did. */
async function importUnchanged({ source, digest }: ThreadData): Promise<Game> {
  if (digestOf([source.url]) === digest) return checkGame(await importGame(source));
  throw new InputError("The game's file has changed since this command was started. Start it again.");
}
