import { InputError } from "earshot";
import type { Game } from "earshot/playtest";
import { games } from "./built.js";

/** The one that `--game` names, or else all of them. */
export function chooseGames(wanted: string | undefined): Game[] {
  const chosen = games.filter(({ name }) => wanted === undefined || name === wanted);
  if (chosen.length > 0) return chosen;
  throw new InputError(
    `There is no game "${wanted}". Choose from: ${games.map(({ name }) => name).join(", ")}.`,
  );
}
