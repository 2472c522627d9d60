import { extname } from "node:path";
import { InputError } from "earshot";
import type { Game } from "earshot/playtest";
import { quote, refuseUnknown } from "../../src/core/input-error.js";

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
