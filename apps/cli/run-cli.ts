import { Command, CommanderError } from "commander";
import { InputError } from "earshot";
import { addBakeCommand } from "./bake/command.js";
import type { Registry } from "./game-source.js";
import { addLevelCommand } from "./level/command.js";
import { MANIFEST } from "./manifest.js";
import { addPlayCommand } from "./play/command.js";
import { addPlaytestCommand } from "./playtest/command.js";
import { printable } from "./printable.js";
import { addReplayCommand } from "./replay/command.js";
import { ensureExit } from "./threads/ensure-exit.js";
import { GameFault } from "./threads/fault.js";
import { addTuneCommand } from "./tune/command.js";
import { addWorkerCommand } from "./worker/command.js";

const GAME_FAILED = 1;
const BAD_INPUT = 2;

/**
 * `url` is of a module that exports `games`.
 * Sets the exit code but never exits, which would cut short output that is still on its way down a pipe.
 */
export async function runCli(url: URL, args: readonly string[]): Promise<void> {
  const { games } = await import(url.href);
  process.stdout.on("error", ignoreClosedPipe);
  process.stderr.on("error", ignoreClosedPipe);
  try {
    await createProgram({ url, games }).parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      // It has printed its message. It throws after --help and --version too.
      process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    } else if (error instanceof InputError) {
      console.error(`error: ${printable(error.message)}`);
      process.exitCode = BAD_INPUT;
    } else if (error instanceof GameFault) {
      console.error(error.message);
      process.exitCode = GAME_FAILED;
      ensureExit();
    } else throw error;
  }
}

function createProgram(registry: Registry): Command {
  const { games } = registry;
  const program = new Command("earshot")
    .description(MANIFEST.description)
    .version(MANIFEST.version, "-V, --version", "Print the version.")
    .helpOption("-h, --help", "Print this help.")
    .helpCommand("help [command]", "Print a command's help.")
    .exitOverride();
  addPlayCommand(program, games);
  addPlaytestCommand(program, registry);
  addTuneCommand(program, registry);
  addWorkerCommand(program, registry);
  addReplayCommand(program, games);
  addLevelCommand(program);
  addBakeCommand(program);
  program.showHelpAfterError('Run "earshot --help" to see the commands.');
  for (const command of program.commands) {
    command.showHelpAfterError(`Run "earshot ${command.name()} --help" to see what it takes.`);
  }
  return program;
}

/** A reader that has had enough, such as `head`, is no failure. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
}
