// What the page's address asks for: ?game=hunt&level=house&seed=1&bot=skilled&set=guards=5
import { InputError, type Options, parseOption, type Settings } from "earshot";
import { type Level, type LevelFiles, type LevelOptions, parseLevel } from "earshot/levels";
import { type Bot, type Game, PLAYTEST_OPTIONS } from "earshot/playtest";
import { games } from "../../games/registry.js";
import { parseSettings } from "../parse-settings.js";

export interface Request {
  readonly game: Game;
  readonly settings: Settings<Options>;
  readonly level: Level | undefined;
  /** Without one, every run has a new seed. */
  readonly seed: number | undefined;
  /** Plays instead of the person. */
  readonly bot: Bot<unknown, unknown> | undefined;
}

/** The level that `earshot play --level FILE` serves beside the page, and its status when the file is bad. */
const SERVED = { name: "file", url: "./level.json", refused: 422 };

export async function readRequest(query: URLSearchParams): Promise<Request> {
  const game = choose("game", query.get("game"), Object.fromEntries(games.map((game) => [game.name, game])));
  const [level, seed, bot] = ["level", "seed", "bot"].map((name) => query.get(name));
  return {
    game,
    settings: settingsIn(query, game.options),
    seed: seed === null ? undefined : Number(parseOption(PLAYTEST_OPTIONS, "seed", seed)),
    bot: bot === null ? undefined : choose("bot", bot, game.bots),
    level: await levelOf(game, level),
  };
}

export function settingsIn(query: URLSearchParams, declared: Options): Settings<Options> {
  return parseSettings(declared, query.getAll("set"), '"set" in the address');
}

async function levelOf({ name, levels }: Game, wanted: string | null): Promise<Level | undefined> {
  if (wanted === null) return Object.values(levels ?? {}).at(0)?.();
  if (levels && wanted === SERVED.name) return fetchLevel();
  if (levels && Object.keys(levels).length > 0) return choose("level", wanted, levels)();
  throw new InputError(`The game "${name}" has no levels. Take "level" out of the address.`);
}

async function fetchLevel(): Promise<Level> {
  const response = await fetch(SERVED.url);
  if (response.status === SERVED.refused) throw new InputError(await response.text());
  if (!response.ok) {
    throw new InputError(
      `The server has no level to give (status ${response.status}). Start it with: earshot play --level FILE`,
    );
  }
  const { source, file, files, walls, name }: LevelFiles & LevelOptions = await response.json();
  return parseLevel(source, { file, files, walls, name });
}

/** With no name, the first. */
function choose<Choice>(
  what: string,
  name: string | null,
  choices: Readonly<Record<string, Choice>>,
): Choice {
  if (name === null) return Object.values(choices)[0];
  if (Object.hasOwn(choices, name)) return choices[name];
  throw new InputError(
    `Unknown ${what} ${JSON.stringify(name)}. Choose from: ${Object.keys(choices).join(", ")}.`,
  );
}
