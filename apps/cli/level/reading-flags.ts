import { Option } from "commander";
import { InputError } from "earshot";
import type { LevelOptions } from "earshot/levels";
import type { BakeOptions } from "earshot/mesh";
import { quote } from "../../../src/core/input-error.js";
import { BAKE_OPTIONS, type BakeSettings } from "../../../src/mesh/options.js";
import { numberFlag, repeatedFlag } from "../flags.js";

/** The flags that say how to read a level file. */
export interface ReadingFlags extends Partial<BakeSettings> {
  readonly walls?: readonly string[];
  readonly lowWalls?: readonly string[];
  readonly marker?: readonly string[];
  readonly name?: string;
  readonly project?: string;
  readonly up?: "y" | "z";
}

type FlagName = keyof ReadingFlags;

/** The bake's options that say what a body can walk over. */
const BODY_FLAGS = ["radius", "headroom", "stepHeight", "steepestSlope"] as const;
export const FLAT_FLAGS: readonly FlagName[] = ["walls", "lowWalls", "name", "project"];
export const MESH_FLAGS: readonly FlagName[] = ["scale", "up", ...BODY_FLAGS];

/** The first of these flags that was given, as it is typed. */
export function givenFlag(flags: ReadingFlags, names: readonly FlagName[]): string | undefined {
  const name = names.find((name) => flags[name] !== undefined);
  return name && spellFlag(name);
}

function spellFlag(name: string): string {
  return name === "markers"
    ? "--marker"
    : `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** The library names its options, as in `scale: 3` or `"scale"`. This names the flags instead, as in `--scale 3`. */
export function withFlagNames(message: string): string {
  const names = MESH_FLAGS.join("|");
  return message
    .replace(
      new RegExp(`\\b(${names}): (?:"([yz])"|(?=\\d))`, "g"),
      (_, name, axis = "") => `${spellFlag(name)} ${axis}`,
    )
    .replace(new RegExp(`(?<=(?:Leave out|[pP]ass|Check|with) )"(${names}|markers)"`, "g"), (_, name) =>
      spellFlag(name),
    )
    .replace(/\bstepHeight\b|(?<=half of )headroom/g, spellFlag);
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
    markerFlag(),
    new Option("--name <level>", "Which level of the file to read."),
    new Option(
      "--project <file>",
      "The Tiled project, by its path from the map's folder. By default, the nearest.",
    ),
    ...meshFlags(),
  ];
}

export function markerFlag(): Option {
  return new Option(
    "--marker <word=kind>",
    "What a word of the file's means, as in Enemy=guard. Repeat it for several.",
  ).argParser(repeatedFlag);
}

export function meshFlags(): Option[] {
  return [
    bakeFlag("scale", "For a 3D file, the metres in one of its units."),
    new Option("--up <axis>", "For a 3D file, the axis that points up. By default, y.").choices(["y", "z"]),
  ];
}

export function bodyFlags(): Option[] {
  return [
    bakeFlag("radius", "For a 3D file, the radius of the narrowest body, in metres."),
    bakeFlag("headroom", "For a 3D file, the least space above a floor, in metres."),
    bakeFlag("stepHeight", "For a 3D file, the highest step, in metres."),
    bakeFlag("steepestSlope", "For a 3D file, the steepest ramp, in radians."),
  ];
}

/** It has no default of its own, so that it can be refused for a file that it does not apply to. */
function bakeFlag(name: keyof BakeSettings, about: string): Option {
  const [flag, declared] = [spellFlag(name), BAKE_OPTIONS[name]];
  const help = `${about} By default, ${Number(declared.default.toFixed(2))}.`;
  return new Option(`${flag} <number>`, help).argParser(numberFlag(flag, declared));
}

export function meshOptionsOf(flags: ReadingFlags): BakeOptions {
  const { scale, up, radius, headroom, stepHeight, steepestSlope } = flags;
  return { scale, up, radius, headroom, stepHeight, steepestSlope, markers: levelOptionsOf(flags).markers };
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
