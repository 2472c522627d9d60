// What each thread of the pool runs.
import { InputError } from "earshot";
import type { Level } from "earshot/levels";
import type { Game } from "earshot/playtest";
import { Tinypool } from "tinypool";
import { digestOf, type GameSource, importGame } from "../../game-source.js";
import { crashOf, type Job, type Result } from "./job.js";
import { runJob } from "./run-job.js";
import { openLevel, type SharedLevel } from "./shared-level.js";

export interface Task {
  readonly job: Job;
  readonly level: SharedLevel;
  /** Zero until a thread takes the job, and one more with every tick. */
  readonly heartbeat: Int32Array;
}

export interface ThreadData {
  readonly source: GameSource;
  /** Of the game's file, when the pool was started. */
  readonly digest: string;
}

// The pool does not notice a thread that exits, and would wait for its run for ever.
process.exit = (code) => {
  throw new Error(`The game called process.exit(${code ?? ""}).`);
};

export default createPlayer(Tinypool.workerData);

function createPlayer(data: ThreadData): (task: Task) => Promise<Result> {
  let game: Game | undefined;
  let latest: { readonly id: string; readonly level: Level | undefined } | undefined;
  return async ({ job, level, heartbeat }) => {
    const beat = () => void Atomics.add(heartbeat, 0, 1);
    try {
      game ??= await importUnchanged(data);
      beat();
      if (latest?.id !== level.id) latest = { id: level.id, level: openLevel(level) };
      beat();
      return runJob(game, latest.level, job, beat);
    } catch (thrown) {
      return crashOf(thrown);
    }
  };
}

/** A thread that replaces another reads the file afresh, perhaps hours after the rest did. */
async function importUnchanged({ source, digest }: ThreadData): Promise<Game> {
  if (digestOf([source.url]) === digest) return importGame(source);
  throw new InputError("The game's file has changed since this command was started. Start it again.");
}
