import type { Command } from "commander";
import { DEFAULT_BOT, PLAYTEST_OPTIONS } from "earshot/playtest";
import { chooseGame, findGame, gameArgument } from "../choose-game.js";
import { levelFlags } from "../choose-level.js";
import { claimOutput } from "../claim-output.js";
import { declaredFlag, repeatedFlag } from "../flags.js";
import { addGameHelp } from "../game-help.js";
import type { Registry } from "../game-source.js";
import { isModulePath } from "../load-game.js";
import { GameFault } from "../threads/fault.js";
import { withModule } from "../threads/own-module.js";
import { JOB_OPTIONS } from "./jobs/options.js";
import { levelFromText } from "./jobs/shared-level.js";
import { planFor } from "./plan-for.js";
import type { PlaytestFlags, Request } from "./request.js";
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
      await runPlaytest(await requestFor(registry, word, flags), print);
    });
  addGameHelp(command, registry.games);
}

async function requestFor(registry: Registry, word: string, flags: PlaytestFlags): Promise<Request> {
  if (!isModulePath(word)) {
    const known = await findGame(registry, word, flags.patience);
    return { ...known, word, flags, plan: await planFor(chooseGame(registry.games, word), flags) };
  }
  return withModule(word, flags.patience, async (ask) => {
    const known = await ask("describe");
    const plan = await ask("plan", flags, true).catch((error) => {
      // A game that hangs as it starts on the level is left for its run to report.
      if (error instanceof GameFault && flags.level !== undefined) return ask("plan", flags, false);
      throw error;
    });
    return { ...known, word, flags, plan: { ...plan, level: await levelFromText(plan.level) } };
  });
}
