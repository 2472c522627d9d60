import type { Command } from "commander";
import { resolveOptions } from "earshot";
import { readLevelFiles } from "earshot/levels";
import { type Game, PLAYTEST_OPTIONS } from "earshot/playtest";
import { chooseGame, namesOf } from "../choose-game.js";
import { chooseLevel, isBuiltIn, type LevelFlags, levelOptions } from "../choose-level.js";
import { numberFlag } from "../flags.js";
import { gameHelp, listLevels } from "../game-help.js";
import { levelOptionsOf } from "../level/reading-flags.js";
import { PORT } from "./listen.js";
import { servePlayground } from "./serve.js";

interface PlayFlags extends LevelFlags {
  readonly port?: number;
  readonly open: boolean;
}

export function addPlayCommand(program: Command, games: readonly Game[]): void {
  const command = program
    .command("play")
    .description("Serve the playground on this machine, and open a game in the browser.")
    .argument("[game]", `One of: ${namesOf(games).join(", ")}.`, games[0].name);
  for (const option of levelOptions()) command.addOption(option);
  command
    .option("--port <number>", PORT.about, numberFlag("--port", PORT))
    .option("--no-open", "Print the URL, but open no browser.")
    .addHelpText("after", gameHelp(games, [listLevels]))
    .action((name: string, flags: PlayFlags) => play(chooseGame(games, name), flags));
}

async function play(game: Game, flags: PlayFlags): Promise<void> {
  // The page reads the level for itself. This is so that a bad one is reported here, before serving.
  await chooseLevel(game, flags, {
    seed: PLAYTEST_OPTIONS.seed.default,
    settings: resolveOptions(game.options),
  });

  const { level } = flags;
  const isFile = level !== undefined && !isBuiltIn(game, level);
  const options = levelOptionsOf(flags);
  const readLevel = isFile
    ? async () => ({ ...(await readLevelFiles(level, options)), ...options })
    : undefined;
  const query = { game: game.name, ...(level !== undefined && { level: isFile ? "file" : level }) };
  await servePlayground({ readLevel }, query, flags);
}
