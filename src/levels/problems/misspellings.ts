// Unknown words are the game's own, so only a very near miss of one of Earshot's is worth a mention.
import { nearestName, quote } from "../../core/input-error.js";
import { isOneSlip } from "../../core/near-miss.js";
import { describeMarker } from "../markers/describe-marker.js";
import { isStopKind, isZoneKind, PROPERTIES_BY_ROLE, roleOf, ZONE_KINDS } from "../markers/kinds.js";
import type { Marker } from "../level.js";
import { propertyOf } from "../markers/properties.js";
import { STOP_PROPERTIES } from "../agents/route-stops.js";
import { guardProperties } from "../agents/squad-of.js";
import { plainWord } from "../markers/words.js";
import type { Problem } from "./problem.js";

/** Two slips in a shorter word make another word, as "spread" is to "speed". */
const LONG_WORD = 8;

export function misspellings(marker: Marker): Problem[] {
  const { kind, position, properties } = marker;
  const problem = (fault: string, meant: string): Problem => ({
    kind: "spelling",
    message: `The ${describeMarker(marker)} ${fault}. Did you mean ${quote(meant)}?`,
    position,
  });
  const role = roleOf(kind);
  if (!role && !isStopKind(kind)) {
    if (isZoneKind(kind)) return [];
    // "roof" and "zoom" are words too, so only a marker with a zone's property is taken for a misspelt zone.
    const isLikeZone = ["storey", "needs"].some((name) => propertyOf(marker, name) !== undefined);
    const meant = meantBy(kind, [...Object.keys(PROPERTIES_BY_ROLE), ...(isLikeZone ? ZONE_KINDS : [])]);
    return meant ? [problem("is of no kind that Earshot knows", meant)] : [];
  }
  const known = !role
    ? STOP_PROPERTIES
    : role === "guard" || role === "route"
      ? guardProperties()
      : PROPERTIES_BY_ROLE[role];
  const given = Object.keys(properties);
  const present = new Set(given.map(plainWord));
  const missing = known.filter((name) => !present.has(plainWord(name)));
  return given.flatMap((name) => {
    const meant = known.some((own) => plainWord(own) === plainWord(name))
      ? undefined
      : meantBy(name, missing);
    return meant ? [problem(`has a property ${quote(name)}, which Earshot does not read`, meant)] : [];
  });
}

function meantBy(typed: string, known: readonly string[]): string | undefined {
  const word = plainWord(typed);
  // The first letter is seldom the wrong one: "night" is not "light".
  const alike = known.filter((name) => name[0] === word[0]);
  if (word.length >= LONG_WORD) return nearestName(word, alike);
  return word.length > 2 ? alike.find((name) => isOneSlip(word, plainWord(name))) : undefined;
}
