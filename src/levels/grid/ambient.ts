import { checkNumber } from "../../core/checks.js";
import { within } from "../../core/input-error.js";
import type { Draft } from "../draft.js";
import type { Properties } from "../level.js";
import { numberOf, propertyOf } from "../markers/properties.js";

/** The light that a map's own properties set everywhere, if they do. */
export function ambientLight(place: string, properties: Properties): Draft["light"] {
  const value = propertyOf({ properties }, "ambient");
  // Games also use the word for a sound or a colour, which is none of Earshot's business.
  const isNumeric = typeof value === "number" || (typeof value === "string" && /^[\d\s.,%-]+$/.test(value));
  if (!isNumeric) return undefined;
  return within(place, () => {
    const ambient = numberOf({ properties }, "ambient") ?? NaN;
    checkNumber('The map\'s property "ambient"', ambient, 0, 1);
    return () => ambient;
  });
}
