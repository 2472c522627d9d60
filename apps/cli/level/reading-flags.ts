import { Option } from "commander";
import { InputError } from "earshot";
import type { LevelOptions } from "earshot/levels";
import { quote } from "../../../src/core/input-error.js";
import { repeatedFlag } from "../flags.js";

/** The flags that say how to read a level file. */
export interface ReadingFlags {
  readonly walls?: readonly string[];
  readonly lowWalls?: readonly string[];
  readonly marker?: readonly string[];
  readonly name?: string;
  readonly project?: string;
}

export function readingFlags(): Option[] {
  return [
    new Option(
      "--walls <what>",
      "What is a wall: a layer, Layer:name,number, or a property. +Layer adds to the default. Repeat it for several.",
    ).argParser(repeatedFlag),
    new Option("--low-walls <what>", "The same, for what blocks movement but not sight.").argParser(
      repeatedFlag,
    ),
    new Option(
      "--marker <word=kind>",
      "What a word of the file's means, as in Enemy=guard. Repeat it for several.",
    ).argParser(repeatedFlag),
    new Option("--name <level>", "Which level of the file to read."),
    new Option(
      "--project <file>",
      "The Tiled project, by its path from the map's folder. By default, the nearest.",
    ),
  ];
}

export function levelOptionsOf({ walls, lowWalls, marker, name, project }: ReadingFlags): LevelOptions {
  return { walls, lowWalls, markers: marker && Object.fromEntries(marker.map(readMeaning)), name, project };
}

/** A kind has no "=" in it, but an author's word may. */
function readMeaning(text: string): [word: string, kind: string] {
  const [, word, kind] = /^(.*\S)\s*=\s*([^=\s][^=]*)$/.exec(text) ?? [];
  if (word !== undefined) return [word, kind];
  throw new InputError(`--marker must be WORD=KIND, as in Enemy=guard, but is ${quote(text)}.`);
}
