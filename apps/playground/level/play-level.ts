import { type Level, type LevelFiles, type LevelOptions, parseLevel } from "earshot/levels";
import { type Game, PLAYTEST_OPTIONS } from "earshot/playtest";
import { hunt } from "../../../games/hunt/hunt.js";
import { tryLevel } from "../../try-level.js";
import { settingsIn } from "../request.js";
import { OPENED } from "../served.js";
import { stash } from "../stash.js";

/** A level's files, and how to read them. */
export type Parcel = LevelFiles & LevelOptions;

export function unwrap({ source, ...options }: Parcel): Level {
  return parseLevel(source, options);
}

/** The game that a level is played in, while this one is on show. */
export function hostOf(game: Game): Game {
  return game.levels ? game : (hunt as Game);
}

/** The page is left only once the game has started on the level, so a bad one does not disturb the run in hand. */
export async function playLevel(game: Game, parcel: Parcel): Promise<void> {
  const host = hostOf(game);
  const query = new URLSearchParams(host === game ? location.search : { game: host.name });
  const seed = Number(query.get("seed") ?? PLAYTEST_OPTIONS.seed.default);
  tryLevel(host, { seed, settings: settingsIn(query, host.options), level: unwrap(parcel) }, parcel.file);
  await stash("level", JSON.stringify(parcel));
  query.delete("recording");
  query.set("level", OPENED);
  location.search = String(query);
}
