import type { Command } from "commander";
import { findGame, gameArgument } from "../choose-game.js";
import { declaredFlag } from "../flags.js";
import type { Registry } from "../game-source.js";
import { JOB_OPTIONS } from "../playtest/jobs/options.js";
import type { PoolSize } from "../playtest/jobs/pool.js";
import { takeJobs } from "./take-jobs.js";

interface WorkerFlags extends PoolSize {
  readonly queue: string;
  readonly patience: number;
}

/** Each job brings the patience of its own playtest. */
const LOADING_PATIENCE = {
  ...JOB_OPTIONS.patience,
  about: "The seconds that loading the game may take as the worker starts.",
};

export function addWorkerCommand(program: Command, registry: Registry): void {
  program
    .command("worker")
    .description("Play runs for any playtest of this game that uses the same queue.")
    .argument("<game>", gameArgument(registry))
    .requiredOption("--queue <url>", "The Redis server, as redis://HOST:PORT.")
    .addOption(declaredFlag("--workers", JOB_OPTIONS.workers))
    .addOption(declaredFlag("--memory", JOB_OPTIONS.memory))
    .addOption(declaredFlag("--patience", LOADING_PATIENCE))
    .action(async (word: string, flags: WorkerFlags) =>
      takeJobs(flags.queue, await findGame(registry, word, flags.patience), flags),
    );
}
