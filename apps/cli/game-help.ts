import type { Command, Help } from "commander";
import { describeOption } from "earshot";
import type { Game } from "earshot/playtest";
import { type GameOutline, outlineOf } from "./game-source.js";
import { isModulePath } from "./load-game.js";
import { JOB_OPTIONS } from "./playtest/jobs/options.js";
import { describeModule } from "./threads/own-module.js";

const HELP = ["-h", "--help"];

/** Ends a command's help with the game or the module that the command line names, or else with every game. */
export function addGameHelp(command: Command, games: readonly Game[]): void {
  let own: GameOutline | undefined;
  // Help is written at once, so a module must be loaded before it is asked for.
  command.parent?.hook("preSubcommand", async ({ args }, chosen) => {
    const path = args.find(isModulePath);
    if (chosen === command && path && args.some((word) => HELP.includes(word)))
      own = (await describeModule(path, JOB_OPTIONS.patience.default)).game;
  });
  command.addHelpText("after", () => {
    const outlines = games.map(outlineOf);
    const named = own ?? outlines.find((game) => game.name === command.args[0]);
    const help = command.createHelp();
    const linesOn = (game: GameOutline) => [
      "",
      ...listLevels(game),
      ...listBots(game),
      ...listOptions(game, help),
    ];
    return (named ? [named] : outlines).flatMap(linesOn).join("\n");
  });
}

function listLevels({ name, levels }: GameOutline): string[] {
  const names = levels ? levels.join(", ") || "a new map for each seed, or your file" : "none";
  return [`Levels of ${name}: ${names}`];
}

function listBots({ name, bots }: GameOutline): string[] {
  return [`Bots of ${name}: ${bots.join(", ")}`];
}

function listOptions({ name, options }: GameOutline, help: Help): string[] {
  const width = Math.max(...Object.keys(options).map((key) => key.length));
  const items = Object.entries(options).map(([key, option]) => {
    const usual = "min" in option ? Number(option.default.toFixed(4)) : option.default;
    const text = `${option.about} (${describeOption(option)}; default: ${usual})`;
    return help.formatItem(key, width, text, help);
  });
  return items.length > 0 ? [`Options of ${name}, for --set:`, ...items] : [];
}
