import { checkObject } from "../../core/checks.js";
import { within } from "../../core/input-error.js";
import { placeOf } from "./describe-marker.js";
import type { Level, Marker } from "../level.js";
import { angleOf, choiceOf, flagOf, numberOf, textOf, textsOf } from "./properties.js";

/**
 * Readers of one marker's properties. Each returns `undefined` for a property that is missing or empty. For one of the
 * wrong type, it throws an `InputError` that names the marker.
 */
export interface MarkerProperties {
  /** Reads a string. */
  readonly text: (name: string) => string | undefined;
  /** From a list, or a text with commas. */
  readonly texts: (name: string) => string[] | undefined;
  /** Reads a number, which may be typed as a string. */
  readonly number: (name: string) => number | undefined;
  /** Reads true or false, which may be typed as a string, or as "yes" or "no". */
  readonly flag: (name: string) => boolean | undefined;
  /** In radians, from degrees clockwise or a word such as "left". */
  readonly angle: (name: string) => number | undefined;
  /** The choices are in lower case. */
  readonly choice: <Choice extends string>(name: string, choices: readonly Choice[]) => Choice | undefined;
}

/** Reads a game's own properties as Earshot reads its own: in any case, and typed as strings or not. */
export function propertiesOf(level: Level, marker: Marker): MarkerProperties {
  checkObject("The level", level);
  checkObject("The marker", marker);
  const place = placeOf(level, marker);
  return {
    text: (name) => within(place, () => textOf(marker, name)),
    texts: (name) => within(place, () => textsOf(marker, name)),
    number: (name) => within(place, () => numberOf(marker, name)),
    flag: (name) => within(place, () => flagOf(marker, name)),
    angle: (name) => within(place, () => angleOf(marker, name)),
    choice: (name, choices) => within(place, () => choiceOf(marker, name, choices)),
  };
}
