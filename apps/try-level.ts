import { type Level, type Problem, problemsOf } from "earshot/levels";
import type { Game, Setup } from "earshot/playtest";
import { within } from "../src/core/input-error.js";
import { refuseAt } from "../src/levels/files/place.js";
import { checkTakesLevel } from "../src/playtest/prepare-run.js";
import { isRefusal } from "./is-refusal.js";

/** What a squad refuses, in words that name no marker. */
const FATAL: readonly Problem["kind"][] = ["in a wall", "property"];

/** Has the game start on a level, so that one that will not do is refused under the name of its `file`. */
export function tryLevel(game: Game, setup: Setup & { readonly level: Level }, file: string): void {
  within(file, () => checkTakesLevel(game, setup.level));
  try {
    game.create(setup);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const { message } = error as Error;
    const label = `${setup.level.name}: `;
    if (message.startsWith(label)) refuseAt(file, message.slice(label.length));
    const cause = problemsOf(setup.level).find(({ kind }) => FATAL.includes(kind));
    refuseAt(file, cause ? `${cause.message} (${game.name} said: ${message})` : message);
  }
}
