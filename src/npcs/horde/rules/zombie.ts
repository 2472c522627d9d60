import { NOWHERE } from "../../../space/bits/square.js";
import type { Actor } from "../actor.js";
import type { HordeRule } from "../kinds.js";

/** Each but the last acts only if the zombie can move closer. */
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
    name: "follow a groan",
    needs: "groans",
    act: (zombie, senses) => zombie.approach(senses.nearestCry("groan")),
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
    name: "wander",
    act: (zombie) => zombie.stepAtRandom(),
  },
];

function groan(zombie: Actor): true {
  if (zombie.options.groans) zombie.cry("groan");
  return true;
}
