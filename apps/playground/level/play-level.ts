import { InputError } from "earshot";
import { type Level, type LevelFiles, type LevelOptions, parseLevel } from "earshot/levels";
import { type Game, PLAYTEST_OPTIONS } from "earshot/playtest";
import { hunt } from "../../../games/hunt/hunt.js";
import { toJson } from "../../../src/core/plain-data.js";
import { tryLevel } from "../../try-level.js";
import { settingsIn } from "../request.js";
import { OPENED } from "../served.js";
import { stash } from "../stash.js";
import type { MeshFiles, MeshParcel } from "./mesh-level.js";

/** A level's files, and how to read them. */
export type Parcel = LevelFiles & LevelOptions;

/** Refuses a flat level that parses, and so can still be painted. */
export class UnplayableError extends InputError {
  readonly level: Level;

  constructor(message: string, level: Level) {
    super(message);
    this.level = level;
  }
}

export function unwrap({ source, ...options }: Parcel): Level {
  return parseLevel(source, options);
}

/** The game that a level is played in, while this one is on show. */
export function hostOf(game: Game, is3d = false): Game {
  return game.levels && !(is3d && game.isFlatOnly) ? game : (hunt as Game);
}

/** The page is left only once the game has started on the level, so a bad one does not disturb the run in hand. */
export async function playLevel(game: Game, parcel: Parcel): Promise<void> {
  location.search = (await stashLevel(game, parcel)).address;
}

/** Keeps a level that the game can start on, and gives the query of the page that plays it. */
export async function stashLevel(game: Game, parcel: Parcel): Promise<{ level: Level; address: string }> {
  const level = unwrap(parcel);
  return { level, address: await stashPlayable(game, level, parcel.file, JSON.stringify(parcel)) };
}

export async function playMeshLevel(game: Game, level: Level, source: MeshFiles): Promise<void> {
  const parcel: MeshParcel = { bake: level.saveBake!(), ...(source.scale !== undefined && { source }) };
  location.search = await stashPlayable(game, level, source.file, JSON.stringify(toJson(parcel)));
}

async function stashPlayable(game: Game, level: Level, file: string, text: string): Promise<string> {
  const host = hostOf(game, level.grid.space !== null);
  const query = new URLSearchParams(host === game ? location.search : { game: host.name });
  checkPlayable(host, query, level, file);
  await stash("level", text).catch((error: unknown) => refuseToPlay(level, error));
  query.delete("recording");
  query.delete("paint");
  query.set("level", OPENED);
  return String(query);
}

/** Tries the level with the seed and the settings that `query` gives. */
export function checkPlayable(game: Game, query: URLSearchParams, level: Level, file: string): void {
  const seed = Number(query.get("seed") ?? PLAYTEST_OPTIONS.seed.default);
  try {
    tryLevel(game, { seed, settings: settingsIn(query, game.options), level }, file);
  } catch (error) {
    refuseToPlay(level, error);
  }
}

function refuseToPlay(level: Level, error: unknown): never {
  throw error instanceof InputError && !level.grid.space ? new UnplayableError(error.message, level) : error;
}
