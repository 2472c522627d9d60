import { checkObject } from "../../core/checks.js";
import { within } from "../../core/input-error.js";
import { placeOf } from "./describe-marker.js";
import type { Level, Marker } from "../level.js";
import { angleOf, choiceOf, flagOf, numberOf, textOf, textsOf } from "./properties.js";

/** Each gives `undefined` for a property that is missing or empty, and refuses one of the wrong type. */
export interface MarkerProperties {
  readonly text: (name: string) => string | undefined;
  /** From a list, or a text with commas. */
  readonly texts: (name: string) => string[] | undefined;
  readonly number: (name: string) => number | undefined;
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
