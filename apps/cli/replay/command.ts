import { readFile } from "node:fs/promises";
import type { Command } from "commander";
import { InputError } from "earshot";
import {
  type Game,
  GAME_TICKS_PER_SECOND,
  readRecording,
  type Recording,
  type Replay,
  replayRecording,
} from "earshot/playtest";
import { quote, within } from "../../../src/core/input-error.js";
import { bakeOpenerFor } from "../../bake-opener.js";
import { chooseGame, namesOf } from "../choose-game.js";
import { declaredFlag, numberFlag } from "../flags.js";
import { isModulePath } from "../load-game.js";
import { PORT } from "../play/listen.js";
import { checkBundled, liveModule } from "../play/live-module.js";
import { servePlayground } from "../play/serve.js";
import { JOB_OPTIONS } from "../playtest/jobs/options.js";
import { printable } from "../printable.js";
import { withModule } from "../threads/own-module.js";

interface ReplayFlags {
  readonly game?: string;
  readonly patience: number;
  readonly open?: boolean;
  readonly browser: boolean;
  readonly port?: number;
}

const DIFFERENT = 1;

export function addReplayCommand(program: Command, games: readonly Game[]): void {
  program
    .command("replay")
    .description("Play a recording again, and say whether it comes out the same.")
    .usage("[options] [module] <file>")
    .argument(
      "<file...>",
      "A recording, from playtest --record or the playground. Your game's module may come first.",
    )
    .option("--game <module>", "The module that exports the game, if it is your own.")
    .addOption(declaredFlag("--patience", JOB_OPTIONS.patience))
    .option("--open", "Show it in the inspector as well.")
    .option("--port <number>", PORT.about, numberFlag("--port", PORT))
    .option("--no-browser", "With --open, print the URL, but open no browser.")
    .action((words: string[], flags: ReplayFlags) => {
      const [file, ...more] = words.filter((word) => !isModulePath(word));
      const [game, ...others] = [
        ...words.filter(isModulePath),
        ...(flags.game === undefined ? [] : [flags.game]),
      ];
      if (file === undefined || more.length + others.length > 0) {
        throw new InputError(
          "replay takes one recording and at most one module: earshot replay FILE --game ./my-game.js",
        );
      }
      return replay(games, file, { ...flags, game });
    });
}

function bundledGame(games: readonly Game[], file: string, name: string, chosen?: string): Game {
  if (chosen !== undefined) return chooseGame(games, chosen);
  const game = games.find((game) => game.name === name);
  if (game) return game;
  throw new InputError(
    `${file}: Unknown game ${quote(name)}, which is none of ${namesOf(games).join(", ")}. If it is your own, add --game ./my-game.js.`,
  );
}

async function replay(games: readonly Game[], file: string, flags: ReplayFlags): Promise<void> {
  const text = await readFile(file, "utf8").catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(
      `${file}: ${code === "ENOENT" ? "there is no such file" : `it cannot be read (${code})`}. Give a recording's path.`,
    );
  });
  const recording = within(file, () => readRecording(text));
  // Only the command line says what code to load. A recording may be a stranger's.
  const module = flags.game !== undefined && isModulePath(flags.game) ? flags.game : undefined;
  let result: Replay;
  if (module === undefined) {
    const game = bundledGame(games, file, recording.game, flags.game);
    const openBake = await bakeOpenerFor(recording.level);
    result = within(file, () => replayRecording(game, recording, openBake));
  } else {
    if (flags.open) await checkBundled(module);
    result = await withModule(module, flags.patience, (ask) => ask("replay", file, text));
  }
  if (result.differsAt !== null) process.exitCode = DIFFERENT;
  const verdict = printable(verdictOn(recording, result));
  if (!flags.open) return console.log(verdict);

  console.error(verdict);
  await servePlayground(
    { recording: text, game: module === undefined ? undefined : liveModule(module) },
    { game: recording.game, recording: "file" },
    { port: flags.port, open: flags.browser },
  );
}

function verdictOn({ game, seed, outcome }: Recording, { differsAt, from, to }: Replay): string {
  const run = `${game}, seed ${seed}`;
  if (differsAt === null) return `${run}: the same on all ${to - from} ticks (${outcome ?? "unfinished"}).`;
  const seconds = (differsAt / GAME_TICKS_PER_SECOND).toFixed(2);
  return `${run}: differs first at tick ${differsAt} of ${to}, ${seconds} s in. Its keyframes still open, with --open.`;
}
