import type { Command } from "commander";
import { InputError } from "earshot";
import { type Game, PLAYTEST_OPTIONS } from "earshot/playtest";
import { refuseUnknown } from "../../../src/core/input-error.js";
import { parseSettings } from "../../parse-settings.js";
import { chooseGame, namesOf } from "../choose-game.js";
import { chooseLevel, isBuiltIn, type LevelFlags, levelFlags } from "../choose-level.js";
import { numberFlag, repeatedFlag } from "../flags.js";
import { addGameHelp } from "../game-help.js";
import { holdsMesh, readLevel } from "../level/read-level.js";
import { levelOptionsOf } from "../level/reading-flags.js";
import { isModulePath, loadGame } from "../load-game.js";
import { printable } from "../printable.js";
import { PORT } from "./listen.js";
import type { LiveFile } from "./live-file.js";
import { liveLevel } from "./live-level.js";
import { liveMeshLevel } from "./live-mesh-level.js";
import { checkBundled, liveModule } from "./live-module.js";
import { servePlayground } from "./serve.js";

interface PlayFlags extends LevelFlags {
  readonly seed?: number;
  readonly bot?: string;
  readonly set?: readonly string[];
  readonly port?: number;
  readonly open: boolean;
}

export function addPlayCommand(program: Command, games: readonly Game[]): void {
  const command = program
    .command("play")
    .description("Serve the playground on this machine, and open a game in the browser.")
    .argument(
      "[game]",
      `One of ${namesOf(games).join(", ")}, or the path of a bundled module that exports a Game.`,
      games[0].name,
    );
  for (const option of levelFlags()) command.addOption(option);
  command
    .option(
      "--seed <number>",
      "The run's seed. By default, a new one each time.",
      numberFlag("--seed", PLAYTEST_OPTIONS.seed),
    )
    .option("--bot <name>", "Watch one of the game's bots play.")
    .option("--set <key=value>", "Change one of the game's options. Repeat it for several.", repeatedFlag)
    .option("--port <number>", PORT.about, numberFlag("--port", PORT))
    .option("--no-open", "Print the URL, but open no browser.")
    .action((name: string, flags: PlayFlags) => play(games, name, flags));
  addGameHelp(command, games);
}

async function play(games: readonly Game[], name: string, flags: PlayFlags): Promise<void> {
  const isOwn = isModulePath(name);
  if (isOwn) await checkBundled(name);
  const game = isOwn ? (await loadGame(name)).game : chooseGame(games, name);
  const { level, seed, bot, set = [] } = flags;
  if (bot !== undefined && !Object.hasOwn(game.bots, bot)) refuseUnknown("bot", bot, Object.keys(game.bots));
  const isFile = level !== undefined && !isBuiltIn(game, level);
  const setup = {
    seed: seed ?? PLAYTEST_OPTIONS.seed.default,
    settings: parseSettings(game.options, set, "--set"),
  };
  // The page reads the level for itself. This is so that a bad one is reported here, before serving.
  await chooseLevel(game, flags, setup).catch(async (error: unknown) => {
    if (!(error instanceof InputError && isFile && game.levels && (await canBePainted(level, flags))))
      throw error;
    console.error(`warning: ${printable(error.message)}`);
    console.error(
      `${game.name} cannot start on this level. Mend it in your editor, or open it in the page's painter.`,
    );
  });

  const served = {
    level: isFile ? await liveFileOf(level, flags) : undefined,
    game: isOwn ? liveModule(name) : undefined,
  };
  await servePlayground(served, { game: game.name, level: isFile ? "file" : level, seed, bot, set }, flags);
}

async function liveFileOf(file: string, flags: LevelFlags): Promise<LiveFile> {
  return (await holdsMesh(file)) ? liveMeshLevel(file, flags) : liveLevel(file, levelOptionsOf(flags));
}

/** Only a flat level can be mended in the painter. */
function canBePainted(file: string, flags: LevelFlags): Promise<boolean> {
  return readLevel(file, flags).then(
    ({ grid }) => !grid.space,
    () => false,
  );
}
