import type { Command } from "commander";
import { DEFAULT_BOT, type Game, playtest, PLAYTEST_OPTIONS } from "earshot/playtest";
import { parseSettings } from "../../parse-settings.js";
import { chooseGame, namesOf } from "../choose-game.js";
import { chooseLevel, type LevelFlags, levelOptions } from "../choose-level.js";
import { numberFlag, repeatedFlag } from "../flags.js";
import { gameHelp, listBots, listLevels, listOptions } from "../game-help.js";
import { formatSummary } from "./format-summary.js";
import { withProgress } from "./progress.js";

interface PlaytestFlags extends LevelFlags {
  readonly runs: number;
  readonly seed: number;
  readonly bot: string;
  readonly set?: readonly string[];
  readonly json?: boolean;
}

export function addPlaytestCommand(program: Command, games: readonly Game[]): void {
  const { runs, seed } = PLAYTEST_OPTIONS;
  const command = program
    .command("playtest")
    .description("Have a bot play many runs with no screen, and sum them up.")
    .argument("<game>", `One of: ${namesOf(games).join(", ")}.`);
  for (const option of levelOptions()) command.addOption(option);
  command
    .option("--runs <number>", runs.about, numberFlag("--runs", runs), runs.default)
    .option("--seed <number>", seed.about, numberFlag("--seed", seed), seed.default)
    .option("--bot <name>", "Which of the game's bots plays.", DEFAULT_BOT)
    .option("--set <key=value>", "Change one of the game's options. Repeat it for several.", repeatedFlag)
    .option("--json", "Print every run and the summary as JSON.")
    .addHelpText("after", gameHelp(games, [listLevels, listBots, listOptions]))
    .action((name: string, flags: PlaytestFlags) => runPlaytest(chooseGame(games, name), flags));
}

async function runPlaytest(game: Game, flags: PlaytestFlags): Promise<void> {
  const { runs, seed, bot } = flags;
  const settings = parseSettings(game.options, flags.set ?? [], "--set");
  const level = await chooseLevel(game, flags, { seed, settings });
  const result = withProgress(runs, (onRun) => playtest(game, { runs, seed, bot, settings, level, onRun }));
  console.log(flags.json ? JSON.stringify(result) : formatSummary(result, flags));
}
