import { opposite } from "../../../space/bits/compass.js";
import { NOWHERE, type Square } from "../../../space/bits/square.js";
import type { Actor } from "../actor.js";
import type { HordeRule } from "../kinds.js";

/** The chance on each tick that a roaming zombie goes straight on. */
const KEEP_ROAMING = 0.8;

/** Those that need "targets" are for a horde among rooms, and find their way round walls. The rest only step closer. */
export const ZOMBIE_RULES: readonly HordeRule[] = [
  {
    name: "go for the vehicle",
    act: (zombie, senses) => zombie.approach(senses.vehicle()),
  },
  {
    name: "chase its target",
    act: (zombie, senses) => zombie.approach(senses.quarry()) && groan(zombie),
  },
  {
    name: "target a survivor",
    act(zombie, senses) {
      const nearest = senses.nearestApproachable("survivor");
      return zombie.approach(nearest) && zombie.target("survivor", nearest) && groan(zombie);
    },
  },
  {
    name: "strike an outsider",
    needs: "targets",
    act: (zombie, senses) => zombie.strike() && remember(zombie, senses.nearestOutsider()) && groan(zombie),
  },
  {
    name: "chase an outsider",
    needs: "targets",
    act(zombie, senses) {
      const seen = senses.nearestOutsider();
      if (seen === NOWHERE) return false;
      return remember(zombie, seen) && (zombie.walkTo(seen) || zombie.stay()) && groan(zombie);
    },
  },
  {
    name: "go where it last saw an outsider",
    needs: "targets",
    act(zombie) {
      if (zombie.walkTo(zombie.lastSeen)) return true;
      zombie.lastSeen = NOWHERE;
      return false;
    },
  },
  {
    name: "follow a groan",
    needs: "groans",
    act: (zombie, senses) => zombie.approach(senses.nearestCry("groan")),
  },
  {
    name: "find a way to a noise or beacon",
    needs: "targets",
    act(zombie, senses) {
      const noise = senses.nearestNoise();
      if (noise !== NOWHERE) zombie.goal = noise;
      return walkToGoal(zombie, zombie.goal) || walkToGoal(zombie, senses.beaconParent());
    },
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
  },
  {
    name: "drift to a beacon",
    act: (zombie, senses) => zombie.approach(senses.nearestApproachableBeacon()),
  },
  {
    name: "roam",
    needs: "targets",
    act: (zombie) =>
      (zombie.chance(KEEP_ROAMING) && zombie.step(zombie.heading)) ||
      zombie.stepAtRandom(opposite(zombie.heading)),
  },
  {
    name: "wander",
    act: (zombie) => zombie.stepAtRandom(),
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
