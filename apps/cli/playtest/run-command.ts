// The flags that `playtest` and `tune` share, and how either finds its game and makes its plan.
import type { Command, Option } from "commander";
import { DEFAULT_BOT, PLAYTEST_OPTIONS } from "earshot/playtest";
import { chooseGame, findGame, gameArgument } from "../choose-game.js";
import { levelFlags } from "../choose-level.js";
import { declaredFlag, repeatedFlag } from "../flags.js";
import { addGameHelp } from "../game-help.js";
import type { Registry } from "../game-source.js";
import { isModulePath } from "../load-game.js";
import { type FlagsOf, type PlannerName, planBy, type PlanOf } from "../planners.js";
import { GameFault } from "../threads/fault.js";
import { withModule } from "../threads/own-module.js";
import { JOB_OPTIONS } from "./jobs/options.js";
import { levelFromText } from "./jobs/shared-level.js";
import type { Request } from "./request.js";

/** The command's `own` flags come first in its help. */
export function addRunFlags(command: Command, registry: Registry, own: readonly Option[]): Command {
  command.argument("<game>", gameArgument(registry));
  for (const option of [...own, ...levelFlags()]) command.addOption(option);
  command
    .addOption(declaredFlag("--seed", PLAYTEST_OPTIONS.seed))
    .option("--bot <name>", "Which of the game's bots plays.", DEFAULT_BOT)
    .option("--set <key=value>", "Change one of the game's options. Repeat it for several.", repeatedFlag)
    .addOption(declaredFlag("--workers", JOB_OPTIONS.workers).conflicts("queue"))
    .addOption(declaredFlag("--memory", JOB_OPTIONS.memory).conflicts("queue"))
    .addOption(declaredFlag("--patience", JOB_OPTIONS.patience))
    .option("--queue <url>", "Leave the runs to the workers of a Redis server, as redis://HOST:PORT.");
  addGameHelp(command, registry.games);
  return command;
}

export async function requestFor<Name extends PlannerName>(
  name: Name,
  registry: Registry,
  word: string,
  flags: FlagsOf[Name],
): Promise<Request<FlagsOf[Name], PlanOf[Name]>> {
  if (!isModulePath(word)) {
    const known = await findGame(registry, word, flags.patience);
    return { ...known, word, flags, plan: await planBy(name, chooseGame(registry.games, word), flags) };
  }
  return withModule(word, flags.patience, async (ask) => {
    const known = await ask("describe");
    const plan = await ask("plan", name, flags, true).catch((error) => {
      // A game that hangs as it starts on the level is left for its run to report.
      if (error instanceof GameFault && flags.level !== undefined) return ask("plan", name, flags, false);
      throw error;
    });
    return {
      ...known,
      word,
      flags,
      plan: { ...plan, level: await levelFromText(plan.level) } as PlanOf[Name],
    };
  });
}
