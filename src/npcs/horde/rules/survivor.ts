import { opposite } from "../../../space/bits/compass.js";
import { NOWHERE, type Square } from "../../../space/bits/square.js";
import type { Actor } from "../actor.js";
import type { HordeRule } from "../kinds.js";
import { cuedBy, explainLastResort, explainVehicle } from "./reasons.js";

/**
 * The default rules of a survivor, highest priority first. Copy the array to reorder the rules or add your own. A name
 * in brackets is the option that a rule `needs`.
 *
 * 1. **run to the vehicle**: steps closer to the vehicle.
 * 2. **follow a beacon**: takes the place that the nearest pointing beacon points to as its goal, and steps closer.
 * 3. **flee a zombie**: with a zombie ahead, raises its fear at random up to `mostFear`, and turns away or freezes.
 * 4. **flee a scream** (`screams`): takes fright and steps away from a survivor who fled a zombie in the last tick.
 * 5. **keep fleeing**: runs straight on while its fear lasts, and turns at walls.
 * 6. **go where somebody points** (`pointing`): takes as its goal what a nearby survivor found by rule 1 or 2.
 * 7. **head for safety**: steps closer to its goal, even if nothing is there now. See `loseInterest`.
 * 8. **wander**: goes straight on with the chance `keepHeading`, and otherwise turns.
 */
export const SURVIVOR_RULES: readonly HordeRule[] = [
  {
    name: "run to the vehicle",
    act: (survivor, senses) => survivor.approach(pointOut(survivor, senses.vehicle())),
    explain: explainVehicle,
  },
  {
    name: "follow a beacon",
    act: (survivor, senses) => headFor(survivor, pointOut(survivor, senses.beaconParent())),
    explain: cuedBy(
      (_, senses) => senses.beaconParent(),
      "a beacon points it to safety",
      "it sees no beacon that points anywhere",
    ),
  },
  {
    name: "flee a zombie",
    act(survivor, senses) {
      if (!senses.seesAhead("zombie")) return false;
      takeFright(survivor);
      if (survivor.options.screams) survivor.cry("scream");
      return survivor.stepAtRandom(survivor.heading) || survivor.stay();
    },
    explain: (_self, _senses, hasActed) => `it sees ${hasActed ? "a" : "no"} zombie ahead`,
  },
  {
    name: "flee a scream",
    needs: "screams",
    act(survivor, senses) {
      const scream = senses.nearestCry("scream");
      if (scream === NOWHERE) return false;
      takeFright(survivor);
      return survivor.retreat(scream);
    },
    explain: cuedBy((_, senses) => senses.nearestCry("scream"), "it hears a scream", "it hears no scream"),
  },
  {
    name: "keep fleeing",
    act: (survivor) =>
      survivor.fear > 0 &&
      (survivor.step(survivor.heading) ||
        survivor.stepAtRandom(opposite(survivor.heading)) ||
        survivor.stay()),
    explain: ({ fear, options }) => `its fear is ${fear} of ${options.mostFear}`,
  },
  {
    name: "go where somebody points",
    needs: "pointing",
    act: (survivor, senses) => headFor(survivor, senses.cryAbout("point")),
    explain: cuedBy(
      (_, senses) => senses.cryAbout("point"),
      "another survivor points it to safety",
      "nobody is pointing",
    ),
  },
  {
    name: "head for safety",
    act(survivor) {
      if (survivor.goal !== NOWHERE && survivor.chance(survivor.options.loseInterest))
        survivor.goal = NOWHERE;
      return survivor.approach(survivor.goal);
    },
    explain: cuedBy(({ goal }) => goal, "it remembers safety", "it remembers no safe place"),
  },
  {
    name: "wander",
    act: (survivor) =>
      (survivor.chance(survivor.options.keepHeading) && survivor.step(survivor.heading)) ||
      survivor.stepAtRandom(survivor.heading) ||
      survivor.step(survivor.heading),
    explain: explainLastResort,
  },
];

/** Remembers where safety is, and steps towards it if it can. */
function headFor(survivor: Actor, safety: Square): boolean {
  if (safety !== NOWHERE) survivor.goal = safety;
  return survivor.approach(safety);
}

function pointOut(survivor: Actor, safety: Square): Square {
  if (safety !== NOWHERE && survivor.options.pointing) survivor.cry("point", safety);
  return safety;
}

/** Fear rises to somewhere between what it is and the most that it can be. */
function takeFright(survivor: Actor): void {
  survivor.fear += survivor.draw(Math.max(0, survivor.options.mostFear - survivor.fear) + 1);
}
