import { checkList, checkObject, checkText } from "../../core/checks.js";
import { InputError, quote } from "../../core/input-error.js";
import { sayKinds } from "./describe-marker.js";
import type { Level, Marker } from "../level.js";
import { plainWord } from "./words.js";

/**
 * Returns the level's one marker of a kind, such as "player". It throws an `InputError` if there is none, or more than
 * one.
 */
export function markerOf(level: Level, kind: string): Marker {
  checkObject("The level", level);
  checkList("The level's markers", level.markers);
  checkText("kind", kind);
  const { name, markers } = level;
  const found = markers.filter((marker) => plainWord(marker.kind) === plainWord(kind));
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    throw new InputError(
      `${name}: It has ${found.length} markers of kind ${quote(kind)}, and markerOf wants one. ` +
        "Remove the others, or filter level.markers.",
    );
  }
  throw new InputError(
    `${name}: It has no marker of kind ${quote(kind)}. ${sayKinds(level)}Add one, or give your word for it ` +
      `when you load the level, as in { markers: { MyWord: ${quote(kind)} } }.`,
  );
}
