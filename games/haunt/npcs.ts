// The house's one NPC: a stalker.
import { createStalker, type Director, type PlayerModel, type Spot, type Stalker } from "earshot";
import type { HauntSettings } from "./options.js";

/** Only a little slower than a runner, so that the last hunt goes through several rooms. */
const PREY = { wanderSpeed: 2.4, fleeSpeed: 3.6 };

export function createMonster(
  { house, unlocked }: Director,
  { speed, hungerSeconds }: HauntSettings,
  start: { seed: number; playerModel: PlayerModel; items: readonly Spot[] },
): Stalker {
  return createStalker(house, { ...start, unlocked, speed, hungerSeconds, ...PREY });
}
