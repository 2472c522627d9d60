// How messages speak of markers once a level is built, and their places in the file are forgotten.
import type { Point } from "../core/point.js";
import type { Level, Marker } from "./level.js";
import { listNames } from "./words.js";

export function placeOf({ name }: Level, marker: Marker): string {
  return `${name}: the ${describeMarker(marker)}`;
}

export function describeMarker({ kind, position }: Marker): string {
  return `${kind} at ${spellPoint(position)}`;
}

export function spellPoint({ x, y }: Point): string {
  return `(${Number(x.toFixed(2))}, ${Number(y.toFixed(2))})`;
}

/** A sentence with a space after it, or nothing for a level with no markers. */
export function sayKinds({ markers }: Level): string {
  return markers.length > 0 ? `Its markers are ${listNames(markers.map(({ kind }) => kind))}. ` : "";
}
