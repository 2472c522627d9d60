// How messages speak of markers once a level is built, and their places in the file are forgotten.
import { quote } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import type { Level, Marker } from "../level.js";
import { listNames } from "./words.js";

export function placeOf({ name }: Level, marker: Marker): string {
  return `${name}: the ${describeMarker(marker)}`;
}

/** In a 3D editor, a node is found by its name. */
export function describeMarker({ id, kind, position }: Marker): string {
  return position.z === undefined ? `${kind} at ${spellPoint(position)}` : `${kind} ${quote(id)}`;
}

/** In cells, or on a 3D level in the file's own coordinates. */
export function spellPlace({ toFile }: Pick<Level, "toFile">, point: Point): string {
  return spellPoint(toFile?.(point) ?? point);
}

function spellPoint({ x, y, z }: Point): string {
  return `(${(z === undefined ? [x, y] : [x, y, z]).map((value) => Number(value.toFixed(2))).join(", ")})`;
}

/** A sentence with a space after it, or nothing for a level with no markers. */
export function sayKinds({ markers }: Level): string {
  return markers.length > 0 ? `Its markers are ${listNames(markers.map(({ kind }) => kind))}. ` : "";
}
