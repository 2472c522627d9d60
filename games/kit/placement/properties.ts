// A game's own properties of a marker, read as the library reads its own: in any case, and typed as strings or not.
import { InputError } from "earshot";
import type { Level, Marker } from "earshot/levels";
import { spell } from "./marked.js";

const DEGREES_BY_WORD: ReadonlyMap<string, number> = new Map(
  Object.entries({ right: 0, down: 90, left: 180, up: 270, east: 0, south: 90, west: 180, north: 270 }),
);

/** "" if it is left out. */
export function textOf({ properties }: Marker, name: string): string {
  const [, value] = Object.entries(properties).findLast(([key]) => key.trim().toLowerCase() === name) ?? [];
  return [value].flat().join().trim();
}

export function flagOf(level: Level, marker: Marker, name: string): boolean {
  const word = textOf(marker, name).toLowerCase();
  if (["true", "1"].includes(word)) return true;
  if (["false", "0", ""].includes(word)) return false;
  return refuseMarker(level, marker, `has ${name} "${word}". Make it true or false.`);
}

/** In radians. */
export function facingOf(level: Level, marker: Marker): number {
  const word = textOf(marker, "facing").toLowerCase();
  const degrees = DEGREES_BY_WORD.get(word) ?? Number(word);
  if (Number.isFinite(degrees)) return ((degrees % 360) / 180) * Math.PI;
  const words = [...DEGREES_BY_WORD.keys()].join(", ");
  return refuseMarker(level, marker, `has facing "${word}". Give degrees, or one of ${words}.`);
}

export function refuseMarker({ name }: Level, { kind, position }: Marker, problem: string): never {
  throw new InputError(`${name}: the ${kind} at ${spell(position)} ${problem}`);
}
