import type { Game } from "earshot/playtest";
import { refuseUnknown } from "../../src/core/input-error.js";

export function namesOf(games: readonly Game[]): string[] {
  return games.map((game) => game.name);
}

export function chooseGame(games: readonly Game[], name: string): Game {
  return games.find((game) => game.name === name) ?? refuseUnknown("game", name, namesOf(games));
}
