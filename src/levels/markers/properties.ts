// The properties that mean something to Earshot. Editors make a new property a string, and authors
// capitalise as they please, so "Radius" = "4" is as good as "radius" = 4.
import { refuse } from "../../core/input-error.js";
import { wrapAngle } from "../../core/point.js";
import type { Marker } from "../level.js";
import { isDecimal, plainWord } from "./words.js";

const DEGREES_BY_WORD: ReadonlyMap<string, number> = new Map(
  Object.entries({ right: 0, down: 90, left: 180, up: 270, east: 0, south: 90, west: 180, north: 270 }),
);

type Owner = Pick<Marker, "properties">;

/** An empty value is how an editor saves a property that was never filled in. */
export function propertyOf({ properties }: Owner, name: string): unknown {
  const wanted = plainWord(name);
  const key = Object.keys(properties).findLast((key) => plainWord(key) === wanted);
  const value = key === undefined ? undefined : properties[key];
  const isBlank = typeof value === "string" && value.trim() === "";
  return isBlank || value === null || (Array.isArray(value) && value.length === 0) ? undefined : value;
}

export function textOf(owner: Owner, name: string): string | undefined {
  const value = propertyOf(owner, name);
  return value === undefined ? undefined : asText(name, value);
}

/** A list, or a text with commas. */
export function textsOf(owner: Owner, name: string): string[] | undefined {
  const value = propertyOf(owner, name);
  if (value === undefined) return undefined;
  const items: unknown[] = Array.isArray(value) ? value : asText(name, value).split(",");
  return items.map((item) => asText(name, item ?? "")).filter((item) => item !== "");
}

export function numberOf(owner: Owner, name: string): number | undefined {
  const value = propertyOf(owner, name);
  if (value === undefined) return undefined;
  const number = typeof value === "string" && isDecimal(value.trim()) ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number)
    ? number
    : refuse(`"${name}"`, "a number", value);
}

export function flagOf(owner: Owner, name: string): boolean | undefined {
  const value = propertyOf(owner, name);
  return value === undefined ? undefined : (asFlag(value) ?? refuse(`"${name}"`, "true or false", value));
}

/** Undefined for a value that is no way of writing true or false. */
export function asFlag(value: unknown): boolean | undefined {
  if (typeof value === "boolean") return value;
  const word = typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  return /^(true|yes|1)$/i.test(word) ? true : /^(false|no|0)$/i.test(word) ? false : undefined;
}

/** In radians, from degrees clockwise or a word. */
export function angleOf(owner: Owner, name: string): number | undefined {
  const value = propertyOf(owner, name);
  if (value === undefined) return undefined;
  const word = asText(name, value).toLowerCase();
  const degrees = DEGREES_BY_WORD.get(word) ?? (isDecimal(word) ? Number(word) : NaN);
  if (Number.isFinite(degrees)) return wrapAngle(((degrees % 360) / 180) * Math.PI);
  return refuse(
    `"${name}"`,
    `a number of degrees, or one of ${[...DEGREES_BY_WORD.keys()].join(", ")}`,
    value,
  );
}

export function choiceOf<Choice extends string>(
  owner: Owner,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const word = textOf(owner, name);
  if (word === undefined) return undefined;
  const choice = choices.find((choice) => choice === word.toLowerCase());
  return choice ?? refuse(`"${name}"`, choices.join(" or "), word);
}

function asText(name: string, value: unknown): string {
  if (typeof value === "number") return String(value);
  return typeof value === "string" ? value.trim() : refuse(`"${name}"`, "text", value);
}
