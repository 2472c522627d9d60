import { opposite } from "../../../space/bits/compass.js";
import { NOWHERE, type Square } from "../../../space/bits/square.js";
import type { Actor } from "../actor.js";
import type { HordeRule } from "../kinds.js";
import { cuedBy, explainLastResort, explainVehicle } from "./reasons.js";

/** The chance on each tick that a roaming zombie goes straight on. */
const KEEP_ROAMING = 0.8;
const NO_OUTSIDER = "it sees no outsider";

/**
 * The default rules of a zombie, highest priority first. Copy the array to reorder the rules or add your own. A name in
 * brackets is the switch that a rule `needs`. Only rules 5, 6 and 8 find a way round walls.
 *
 * 1. **go for the vehicle**: steps closer to the vehicle.
 * 2. **chase its target**: steps closer to the survivor that it is chasing.
 * 3. **target a survivor**: starts to chase the nearest survivor that it can step closer to.
 * 4. **strike an outsider** (`targets`): attacks the nearest `Outsider` within its `reach`.
 * 5. **chase an outsider** (`targets`): walks to the nearest one in view, or stands if it cannot get closer.
 * 6. **go where it last saw an outsider** (`targets`): forgets the square on arrival or at a closed door.
 * 7. **follow a groan** (`groans`): steps closer to the nearest zombie that was chasing in the last tick.
 * 8. **find a way to a noise or beacon** (`targets`): walks to the last noise, or else to where a beacon points.
 * 9. **follow a noise** (`noises`): steps closer to the last noise, and forgets it when it cannot.
 * 10. **drift to a beacon**: steps closer to the nearest beacon.
 * 11. **roam** (`targets`): usually goes straight on, and never steps back.
 * 12. **wander**: steps in a random open direction.
 */
export const ZOMBIE_RULES: readonly HordeRule[] = [
  {
    name: "go for the vehicle",
    act: (zombie, senses) => zombie.approach(senses.vehicle()),
    explain: explainVehicle,
  },
  {
    name: "chase its target",
    act: (zombie, senses) => zombie.approach(senses.quarry()) && groan(zombie),
    explain: cuedBy((_, senses) => senses.quarry(), "it sees its target", "it has no target"),
  },
  {
    name: "target a survivor",
    act(zombie, senses) {
      const nearest = senses.nearestApproachable("survivor");
      return zombie.approach(nearest) && zombie.target("survivor", nearest) && groan(zombie);
    },
    explain: cuedBy(
      (_, senses) => senses.nearestApproachable("survivor"),
      "it sees a survivor",
      "it sees no survivor that it can step towards",
    ),
  },
  {
    name: "strike an outsider",
    needs: "targets",
    act: (zombie, senses) => zombie.strike() && remember(zombie, senses.nearestOutsider()) && groan(zombie),
    explain: (_, senses, hasActed) =>
      hasActed
        ? "an outsider is within reach"
        : senses.nearestOutsider() === NOWHERE
          ? NO_OUTSIDER
          : "no outsider is within reach",
  },
  {
    name: "chase an outsider",
    needs: "targets",
    act(zombie, senses) {
      const seen = senses.nearestOutsider();
      if (seen === NOWHERE) return false;
      return remember(zombie, seen) && (zombie.walkTo(seen) || zombie.stay()) && groan(zombie);
    },
    explain: cuedBy((_, senses) => senses.nearestOutsider(), "it sees an outsider", NO_OUTSIDER),
  },
  {
    name: "go where it last saw an outsider",
    needs: "targets",
    act(zombie) {
      if (zombie.walkTo(zombie.lastSeen)) return true;
      zombie.lastSeen = NOWHERE;
      return false;
    },
    explain: cuedBy(
      ({ lastSeen }) => lastSeen,
      "it last saw an outsider",
      "it remembers no outsider that it can walk to",
    ),
  },
  {
    name: "follow a groan",
    needs: "groans",
    act: (zombie, senses) => zombie.approach(senses.nearestCry("groan")),
    explain: cuedBy((_, senses) => senses.nearestCry("groan"), "it hears a groan", "it hears no groan"),
  },
  {
    name: "find a way to a noise or beacon",
    needs: "targets",
    act(zombie, senses) {
      const noise = senses.nearestNoise();
      if (noise !== NOWHERE) zombie.goal = noise;
      return walkToGoal(zombie, zombie.goal) || walkToGoal(zombie, senses.beaconParent());
    },
    explain: cuedBy(
      ({ goal }) => goal,
      "it remembers a noise or beacon",
      "it knows of no noise or beacon that it can walk to",
    ),
  },
  {
    name: "follow a noise",
    needs: "noises",
    act(zombie, senses) {
      const noise = senses.nearestNoise();
      if (noise !== NOWHERE) zombie.goal = noise;
      if (zombie.approach(zombie.goal)) return true;
      zombie.goal = NOWHERE;
      return false;
    },
    explain: cuedBy(
      ({ goal }) => goal,
      "it remembers a noise",
      "it remembers no noise that it can step towards",
    ),
  },
  {
    name: "drift to a beacon",
    act: (zombie, senses) => zombie.approach(senses.nearestApproachableBeacon()),
    explain: cuedBy(
      (_, senses) => senses.nearestApproachableBeacon(),
      "it sees a beacon",
      "it sees no beacon that it can step towards",
    ),
  },
  {
    name: "roam",
    needs: "targets",
    act: (zombie) =>
      (zombie.chance(KEEP_ROAMING) && zombie.step(zombie.heading)) ||
      zombie.stepAtRandom(opposite(zombie.heading)),
    explain: explainLastResort,
  },
  {
    name: "wander",
    act: (zombie) => zombie.stepAtRandom(),
    explain: explainLastResort,
  },
];

/** An outsider makes it forget any noise that it was following. */
function remember(zombie: Actor, outsider: Square): true {
  zombie.lastSeen = outsider;
  zombie.goal = NOWHERE;
  return true;
}

/** It keeps the goal only while it can walk on. */
function walkToGoal(zombie: Actor, goal: Square): boolean {
  const isWalking = zombie.walkTo(goal);
  zombie.goal = isWalking ? goal : NOWHERE;
  return isWalking;
}

function groan(zombie: Actor): true {
  if (zombie.options.groans) zombie.cry("groan");
  return true;
}
