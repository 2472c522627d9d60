import type { AddHelpTextContext, Help } from "commander";
import { describeOption } from "earshot";
import type { Game } from "earshot/playtest";

type Section = (game: Game, help: Help) => string[];

/** Help on the game that the command line names, or else on every game. */
export function gameHelp(
  games: readonly Game[],
  sections: readonly Section[],
): (context: AddHelpTextContext) => string {
  return ({ command }) => {
    const named = games.filter((game) => game.name === command.args[0]);
    const help = command.createHelp();
    const linesOn = (game: Game) => ["", ...sections.flatMap((section) => section(game, help))];
    return (named.length > 0 ? named : games).flatMap(linesOn).join("\n");
  };
}

export function listLevels({ name, levels }: Game): string[] {
  const names = levels ? Object.keys(levels).join(", ") || "a new map for each seed, or your file" : "none";
  return [`Levels of ${name}: ${names}`];
}

export function listBots({ name, bots }: Game): string[] {
  return [`Bots of ${name}: ${Object.keys(bots).join(", ")}`];
}

export function listOptions({ name, options }: Game, help: Help): string[] {
  const width = Math.max(...Object.keys(options).map((key) => key.length));
  const items = Object.entries(options).map(([key, option]) => {
    const usual = "min" in option ? Number(option.default.toFixed(4)) : option.default;
    const text = `${option.about} (${describeOption(option)}; default: ${usual})`;
    return help.formatItem(key, width, text, help);
  });
  return items.length > 0 ? [`Options of ${name}, for --set:`, ...items] : [];
}
