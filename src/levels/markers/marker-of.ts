import { checkList, checkObject, checkText } from "../../core/checks.js";
import { InputError, quote } from "../../core/input-error.js";
import { sayKinds } from "./describe-marker.js";
import type { Level, Marker } from "../level.js";
import { plainWord } from "./words.js";

const START = /^(player|hero)?(spawn|start)(point|position|pos)?$|^hero$/;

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
  const word = plainWord(kind) === "player" ? likelyPlayerKind(level) : undefined;
  throw new InputError(
    `${name}: It has no marker of kind ${quote(kind)}. ${sayKinds(level)}Add one, or give your word for it ` +
      `when you load the level, as in { markers: { ${word ? quote(word) : "MyWord"}: ${quote(kind)} } }.`,
  );
}

/** In a level with no player, the kind of a marker that sounds like the player's start. It may be an enemy's, so it is only suggested. */
export function likelyPlayerKind({ markers }: Level): string | undefined {
  if (markers.some(({ kind }) => kind === "player")) return undefined;
  const starts = markers.filter(({ kind }) => START.test(plainWord(kind)));
  return starts.length === 1 ? starts[0].kind : undefined;
}
