// What a marker sets for its agent, for both `squadOf` and `worldOf`.
import { refuse } from "../../core/input-error.js";
import { type Options, parseOption, type Settings } from "../../core/options.js";
import { PROPERTIES_BY_ROLE } from "../markers/kinds.js";
import type { Marker } from "../level.js";
import { flagOf, propertyOf } from "../markers/properties.js";
import { plainWord } from "../markers/words.js";

/** The properties of an agent's marker that mean nothing to Earshot. */
export type MarkerData = Record<string, unknown>;

/** The values that a marker gives to any of some options. */
export function optionsOn<Declared extends Options>(
  marker: Marker,
  declared: Declared,
): Partial<Settings<Declared>> {
  const given = Object.entries(declared).flatMap(([name, option]) => {
    const value = typeof option.default === "boolean" ? flagOf(marker, name) : propertyOf(marker, name);
    if (value === undefined) return [];
    const isPlain = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
    return [[name, parseOption(declared, name, isPlain ? String(value) : refuse(name, "one value", value))]];
  });
  return Object.fromEntries(given);
}

/** A marker's options, and as `data` its other properties, apart from a route's and those that were `read` already. */
export function settingsOn(
  marker: Marker,
  declared: Options,
  read: readonly string[] = [],
): { data: MarkerData } {
  const taken = new Set([...PROPERTIES_BY_ROLE.guard, ...Object.keys(declared), ...read].map(plainWord));
  const data = Object.entries(marker.properties).filter(([name]) => !taken.has(plainWord(name)));
  return { ...optionsOn(marker, declared), data: Object.fromEntries(data) };
}
