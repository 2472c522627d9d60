import { existsSync } from "node:fs";
import { Option } from "commander";
import { InputError } from "earshot";
import type { Level } from "earshot/levels";
import type { Game, Setup } from "earshot/playtest";
import { nearestName, quote } from "../../src/core/input-error.js";
import { tryLevel } from "../try-level.js";
import { readLevel } from "./level/read-level.js";
import { FLAT_FLAGS, givenFlag, MESH_FLAGS, type ReadingFlags, readingFlags } from "./level/reading-flags.js";

export interface LevelFlags extends ReadingFlags {
  readonly level?: string;
}

export function levelFlags(): Option[] {
  return [
    new Option("--level <file>", "A level file, or the name of one of the game's levels."),
    ...readingFlags(),
  ];
}

export function isBuiltIn(game: Game, level: string): boolean {
  return Object.hasOwn(game.levels ?? {}, level);
}

/** The level that the flags ask for, once the game has shown that it can start on it. */
export async function chooseLevel(game: Game, flags: LevelFlags, setup: Setup): Promise<Level | undefined> {
  const { level: wanted } = flags;
  if (wanted === undefined || isBuiltIn(game, wanted)) refuseFileFlags(flags);
  if (wanted === undefined) return undefined;
  if (!game.levels) throw new InputError(`${game.name} has no levels, so takes none. Leave out --level.`);
  refuseUnknownName(game, wanted);

  const level = isBuiltIn(game, wanted) ? game.levels[wanted]() : await readLevel(wanted, flags);
  tryLevel(game, { ...setup, level }, wanted);
  return level;
}

function refuseFileFlags(flags: LevelFlags): void {
  const flag = givenFlag(flags, [...FLAT_FLAGS, "marker", ...MESH_FLAGS]);
  if (flag === undefined) return;
  throw new InputError(
    `${flag} says how to read a level file, but no file is given. Add --level FILE, or leave out ${flag}.`,
  );
}

/** A bare word that names no file was probably meant for one of the game's levels. */
function refuseUnknownName(game: Game, wanted: string): void {
  if (isBuiltIn(game, wanted) || /[./\\]/.test(wanted) || existsSync(wanted)) return;
  const names = Object.keys(game.levels ?? {});
  if (names.length === 0) return;
  const nearest = nearestName(wanted, names);
  throw new InputError(
    `--level ${quote(wanted)} is neither a file nor one of ${game.name}'s levels. ` +
      (nearest ? `Did you mean ${quote(nearest)}?` : `Give a file's path, or one of: ${names.join(", ")}.`),
  );
}
