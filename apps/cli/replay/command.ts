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
import { within } from "../../../src/core/input-error.js";
import { chooseGame } from "../choose-game.js";
import { numberFlag } from "../flags.js";
import { PORT } from "../play/listen.js";
import { servePlayground } from "../play/serve.js";

interface ReplayFlags {
  readonly open?: boolean;
  readonly browser: boolean;
  readonly port?: number;
}

const DIFFERENT = 1;

export function addReplayCommand(program: Command, games: readonly Game[]): void {
  program
    .command("replay")
    .description("Play a recording again, and say whether it comes out the same.")
    .argument("<file>", "A recording, from playtest --record or the playground.")
    .option("--open", "Show it in the inspector as well.")
    .option("--port <number>", PORT.about, numberFlag("--port", PORT))
    .option("--no-browser", "With --open, print the URL, but open no browser.")
    .action((file: string, flags: ReplayFlags) => replay(games, file, flags));
}

async function replay(games: readonly Game[], file: string, flags: ReplayFlags): Promise<void> {
  const text = await readFile(file, "utf8").catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(
      `${file}: ${code === "ENOENT" ? "there is no such file" : `it cannot be read (${code})`}. Give a recording's path.`,
    );
  });
  const recording = within(file, () => readRecording(text));
  const game = within(file, () => chooseGame(games, recording.game));
  const result = within(file, () => replayRecording(game, recording));
  if (result.differsAt !== null) process.exitCode = DIFFERENT;
  if (!flags.open) return console.log(verdictOn(recording, result));

  console.error(verdictOn(recording, result));
  await servePlayground(
    { recording: text },
    { game: game.name, recording: "file" },
    { port: flags.port, open: flags.browser },
  );
}

function verdictOn({ game, seed, outcome }: Recording, { differsAt, from, to }: Replay): string {
  const run = `${game}, seed ${seed}`;
  if (differsAt === null) return `${run}: the same on all ${to - from} ticks (${outcome ?? "unfinished"}).`;
  const seconds = (differsAt / GAME_TICKS_PER_SECOND).toFixed(2);
  return `${run}: differs first at tick ${differsAt} of ${to}, ${seconds} s in. Its keyframes still open, with --open.`;
}
