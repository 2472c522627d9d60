import { checkTexts } from "../../core/checks.js";
import { InputError, quote, within } from "../../core/input-error.js";
import type { Place } from "../../npcs/bystanders/programme.js";
import { placeOf, sayKinds } from "../markers/describe-marker.js";
import { checkLevel } from "./guards-of.js";
import type { Level } from "../level.js";
import { numberOf, textOf } from "../markers/properties.js";
import { plainWord } from "../markers/words.js";

/** Places for bystanders, from the markers of some kinds. A marker may have the properties `capacity` and `owner`. */
export function placesOf(level: Level, kinds: readonly string[]): Place[] {
  checkLevel(level);
  checkTexts("placesOf's second argument", kinds);
  return kinds.flatMap((kind) => {
    const markers = level.markers.filter((marker) => plainWord(marker.kind) === plainWord(kind));
    if (markers.length === 0)
      throw new InputError(
        `${level.name}: It has no marker of the kind ${quote(kind)}. ${sayKinds(level)}Add one, or leave that kind out.`,
      );
    return markers.map((marker) =>
      within(placeOf(level, marker), () => {
        const [capacity, owner] = [numberOf(marker, "capacity"), textOf(marker, "owner")];
        return {
          kind,
          position: marker.position,
          ...(capacity !== undefined && { capacity }),
          ...(owner && { owner }),
        };
      }),
    );
  });
}
