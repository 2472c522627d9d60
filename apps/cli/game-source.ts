// A game cannot be sent to a thread, so the thread is told where to import it from.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Option, Options } from "earshot";
import type { Game } from "earshot/playtest";

/** The games that can be asked for by name, and the module that exports them as `games`. */
export interface Registry {
  readonly url: URL;
  readonly games: readonly Game[];
}

export interface GameSource {
  readonly url: string;
  readonly exported: string;
  /** Its place in that export, which for a registry is a list. */
  readonly index?: number;
}

/** What the main thread needs to know of a game, as plain data. */
export interface GameOutline {
  readonly name: string;
  readonly options: Options;
  readonly bots: readonly string[];
  /** Undefined if it takes no level. */
  readonly levels: readonly string[] | undefined;
  readonly hasLookout: boolean;
}

export interface KnownGame {
  readonly game: GameOutline;
  readonly source: GameSource;
}

export function outlineOf(game: Game): GameOutline {
  const { name, options, bots, levels } = game;
  return {
    name,
    options: Object.fromEntries(Object.entries(options).map(([key, option]) => [key, declarationOf(option)])),
    bots: Object.keys(bots),
    levels: levels && Object.keys(levels),
    hasLookout: typeof game.lookout === "function",
  };
}

/** A declaration may have fields of the game's own, such as functions, which cannot leave a thread. */
function declarationOf(option: Option): Option {
  const fields = ["default", "min", "max", "unit", "whole", "choices", "about"].filter(
    (field) => field in option,
  );
  return Object.fromEntries(fields.map((field) => [field, Reflect.get(option, field)])) as unknown as Option;
}

export async function importGame({ url, exported, index }: GameSource): Promise<Game> {
  const value = (await import(url))[exported];
  return index === undefined ? value : value[index];
}

/** Of some files of code, whichever line endings they were checked out with. */
export function digestOf(urls: readonly (string | URL)[]): string {
  const hash = createHash("sha256");
  for (const url of urls) hash.update(readFileSync(new URL(url), "utf8").replaceAll("\r\n", "\n"));
  return hash.digest("hex");
}
