import type { Command } from "commander";
import { DEFAULT_BOT, type Game, PLAYTEST_OPTIONS } from "earshot/playtest";
import { type Plan, planPlaytest } from "../../../src/playtest/plan.js";
import { isRefusal } from "../../is-refusal.js";
import { parseSettings } from "../../parse-settings.js";
import { findGame, gameArgument } from "../choose-game.js";
import { chooseLevel, levelFlags } from "../choose-level.js";
import { claimOutput } from "../claim-output.js";
import { declaredFlag, repeatedFlag } from "../flags.js";
import { addGameHelp } from "../game-help.js";
import type { Registry } from "../game-source.js";
import { JOB_OPTIONS } from "./jobs/options.js";
import { parseSweep } from "./parse-sweep.js";
import type { PlaytestFlags } from "./request.js";
import { runPlaytest } from "./run-playtest.js";

export function addPlaytestCommand(program: Command, registry: Registry): void {
  const command = program
    .command("playtest")
    .description("Have a bot play many runs with no screen, and sum them up.")
    .argument("<game>", gameArgument(registry));
  for (const option of levelFlags()) command.addOption(option);
  command
    .addOption(declaredFlag("--runs", PLAYTEST_OPTIONS.runs))
    .addOption(declaredFlag("--seed", PLAYTEST_OPTIONS.seed))
    .option("--bot <name>", "Which of the game's bots plays.", DEFAULT_BOT)
    .option("--set <key=value>", "Change one of the game's options. Repeat it for several.", repeatedFlag)
    .option(
      "--sweep <key=a,b,c>",
      "Play the same seeds at each value. Repeat it for every combination.",
      repeatedFlag,
    )
    .option("--json", "Print every run and the summary as JSON.")
    .option("--report <file>", "Write a page of charts, maps and odd runs.")
    .option("--record <folder>", "Save a recording of every run.")
    .addOption(declaredFlag("--workers", JOB_OPTIONS.workers).conflicts("queue"))
    .addOption(declaredFlag("--memory", JOB_OPTIONS.memory).conflicts("queue"))
    .addOption(declaredFlag("--patience", JOB_OPTIONS.patience))
    .option("--queue <url>", "Leave the runs to the workers of a Redis server, as redis://HOST:PORT.")
    .action(async (word: string, flags: PlaytestFlags) => {
      const print = claimOutput();
      const { game, source } = await findGame(registry, word);
      await runPlaytest({ word, flags, game, plan: await planFor(game, flags) }, source, print);
    });
  addGameHelp(command, registry.games);
}

async function planFor(game: Game, flags: PlaytestFlags): Promise<Plan> {
  const { runs, seed, bot, set = [] } = flags;
  const sweep = parseSweep(game.options, flags.sweep ?? []);
  const resolved = parseSettings(game.options, set, "--set");
  const named = set.map((assignment) => assignment.split("=")[0].trim());
  const settings = Object.fromEntries(named.map((name) => [name, resolved[name]]));
  const first = Object.entries(sweep).map(([name, values]) => [name, values![0]]);
  const level = await chooseLevel(judgeOfLevels(game), flags, {
    seed,
    settings: { ...resolved, ...Object.fromEntries(first) },
  });
  return planPlaytest(game, { runs, seed, bot, settings, sweep, level });
}

/** It may refuse a level. Any other fault is left for its run to report, so that the rest are still played. */
function judgeOfLevels(game: Game): Game {
  const create: Game["create"] = (setup) => {
    try {
      game.create(setup);
    } catch (error) {
      if (isRefusal(error)) throw error;
    }
  };
  return { ...game, create };
}
