import type { Command } from "commander";
import { findGame, gameArgument } from "../choose-game.js";
import { declaredFlag } from "../flags.js";
import type { Registry } from "../game-source.js";
import { JOB_OPTIONS } from "../playtest/jobs/options.js";
import type { PoolSize } from "../playtest/jobs/pool.js";
import { takeJobs } from "./take-jobs.js";

export function addWorkerCommand(program: Command, registry: Registry): void {
  program
    .command("worker")
    .description("Play runs for any playtest of this game that uses the same queue.")
    .argument("<game>", gameArgument(registry))
    .requiredOption("--queue <url>", "The Redis server, as redis://HOST:PORT.")
    .addOption(declaredFlag("--workers", JOB_OPTIONS.workers))
    .addOption(declaredFlag("--memory", JOB_OPTIONS.memory))
    .action(async (word: string, flags: PoolSize & { readonly queue: string }) =>
      takeJobs(flags.queue, await findGame(registry, word), flags),
    );
}
