import { extname } from "node:path";
import { InputError } from "earshot";
import type { Game } from "earshot/playtest";
import { quote, refuseUnknown } from "../../src/core/input-error.js";
import { type KnownGame, outlineOf, type Registry } from "./game-source.js";
import { isModulePath } from "./load-game.js";
import { describeModule } from "./threads/own-module.js";

export function gameArgument({ games }: Registry): string {
  return `One of ${namesOf(games).join(", ")}, or the path of a module that exports a Game.`;
}

/** One of the registry's by its name, or the user's own by its path. `patience` is in seconds. */
export async function findGame(registry: Registry, word: string, patience: number): Promise<KnownGame> {
  if (isModulePath(word)) return describeModule(word, patience);
  const game = chooseGame(registry.games, word);
  const source = { url: registry.url.href, exported: "games", index: registry.games.indexOf(game) };
  return { game: outlineOf(game), source };
}

export function namesOf(games: readonly Game[]): string[] {
  return games.map((game) => game.name);
}

export function chooseGame(games: readonly Game[], name: string): Game {
  if (extname(name) !== "") {
    throw new InputError(
      `${quote(name)} is a file's name, where a game's was expected. Put --level before it.`,
    );
  }
  return games.find((game) => game.name === name) ?? refuseUnknown("game", name, namesOf(games));
}
