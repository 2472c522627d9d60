// What the page's address asks for: ?game=hunt&level=house&seed=1&bot=skilled&set=guards=5
import { InputError, type Options, parseOption, resolveOptions, type Settings } from "earshot";
import { type Level, parseLevel } from "earshot/levels";
import {
  type Bot,
  type Game,
  PLAYTEST_OPTIONS,
  readRecording,
  type Recording,
  unpackLevel,
} from "earshot/playtest";
import type { Display } from "../../games/kit/display.js";
import { games } from "../../games/registry.js";
import { checkTakesLevel } from "../../src/playtest/prepare-run.js";
import { bakeOpenerFor } from "../bake-opener.js";
import { parseSettings } from "../parse-settings.js";
import { isMeshParcel, openMeshParcel, parseParcel } from "./level/mesh-level.js";
import { type FetchServed, OPENED, SERVED } from "./served.js";
import { unstash } from "./stash.js";

export interface Request {
  readonly game: Game;
  readonly settings: Settings<Options>;
  readonly level: Level | undefined;
  /** Without one, every run has a new seed. */
  readonly seed: number | undefined;
  /** Plays instead of the person. */
  readonly bot: Bot<unknown, unknown> | undefined;
  /** Whether the display gives a person no way to play. */
  readonly needsBot: boolean;
  /** A run to show, instead of starting one. */
  readonly recording?: Recording | undefined;
}

export interface Playable {
  readonly game: Game;
  /** Plays, if the display gives a person no way to. */
  readonly standIn?: Bot<unknown, unknown> | undefined;
  display(level: Level | undefined): Promise<Display>;
}

export async function readRequest(
  query: URLSearchParams,
  { game, standIn }: Playable,
  fetchServed: FetchServed,
): Promise<Request> {
  const needsBot = standIn !== undefined;
  if (query.has("recording"))
    return {
      ...(await requestFor(game, readRecording(await fetchRecording(query.get("recording"))))),
      bot: standIn,
      needsBot,
    };
  const [level, seed, bot] = ["level", "seed", "bot"].map((name) => query.get(name));
  return {
    game,
    settings: settingsIn(query, game.options),
    seed: seed === null ? undefined : Number(parseOption(PLAYTEST_OPTIONS, "seed", seed)),
    bot: bot === null ? standIn : choose("bot", bot, game.bots),
    needsBot,
    level: await levelOf(game, level, fetchServed),
  };
}

export function chooseGame(name: string | null): Game {
  return choose("game", name, Object.fromEntries(games.map((game) => [game.name, game])));
}

/** Restarting after a recording plays the same level, seed and options. */
async function requestFor(game: Game, recording: Recording): Promise<Omit<Request, "bot" | "needsBot">> {
  const { seed, level, reels } = recording;
  const settings = resolveOptions(game.options, reels[0].settings);
  return {
    game,
    settings,
    seed,
    level: level ? unpackLevel(level, await bakeOpenerFor(level)) : undefined,
    recording,
  };
}

/** From `earshot replay --open`, or from the page's own button. */
async function fetchRecording(source: string | null): Promise<string> {
  const response = source === SERVED ? await fetch("./recording.json") : null;
  const text = response ? response.ok && (await response.text()) : await unstash("recording");
  if (text) return text;
  throw new InputError(
    'There is no recording to show. Take "recording" out of the address, and open the file again.',
  );
}

export function settingsIn(query: URLSearchParams, declared: Options): Settings<Options> {
  return parseSettings(declared, query.getAll("set"), '"set" in the address');
}

async function levelOf(
  game: Game,
  wanted: string | null,
  fetchServed: FetchServed,
): Promise<Level | undefined> {
  const { name, levels } = game;
  if (wanted === null) return Object.values(levels ?? {}).at(0)?.();
  if (levels && (wanted === SERVED || wanted === OPENED)) {
    const level = await fetchLevel(wanted, fetchServed);
    checkTakesLevel(game, level);
    return level;
  }
  if (levels && Object.keys(levels).length > 0) return choose("level", wanted, levels)();
  throw new InputError(`The game "${name}" has no levels. Take "level" out of the address.`);
}

async function fetchLevel(from: string, fetchServed: FetchServed): Promise<Level> {
  const text =
    from === SERVED
      ? (await fetchServed("level.json", "earshot play --level FILE")).text
      : await unstash("level");
  if (!text)
    throw new InputError("That level was opened in another tab, or long ago. Drop its files on this page.");
  const parcel = parseParcel(text);
  if (isMeshParcel(parcel)) return openMeshParcel(parcel);
  const { source, ...options } = parcel;
  return parseLevel(source, options);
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
