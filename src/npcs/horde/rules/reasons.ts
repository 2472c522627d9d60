// What the usual rules tell the trace.
import { placeName } from "../../../core/trace.js";
import { NOWHERE, type Square, squareCentre } from "../../../space/bits/square.js";
import type { Actor } from "../actor.js";
import type { HordeRule } from "../kinds.js";
import type { Senses } from "../senses.js";

type Explain = NonNullable<HordeRule["explain"]>;

/** For a rule that acts on one square. `found` is followed by the place, and `missing` is said if there is none. */
export function cuedBy(
  squareOf: (self: Actor, senses: Senses) => Square,
  found: string,
  missing: string,
): Explain {
  return (self, senses, hasActed) => {
    const square = squareOf(self, senses);
    if (square === NOWHERE) return hasActed ? undefined : missing;
    const cue = `${found} at ${placeName(squareCentre(square))}`;
    return hasActed ? cue : `${cue}, but it has no step to take`;
  };
}

export const explainVehicle = cuedBy(
  (_, senses) => senses.vehicle(),
  "it sees the vehicle",
  "it does not see the vehicle",
);

export const explainLastResort: Explain = (_self, _senses, hasActed) =>
  hasActed ? "no earlier rule can act" : "it has no step to take";
