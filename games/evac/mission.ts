// One vehicle cannot save five hundred times as many from five hundred times the crowd. So a larger game has its
// outbreaks further apart, and everything that the player has and needs grows with the time that this buys.
import type { EvacSetup } from "./map.js";
import { EVAC_OPTIONS } from "./options.js";

export interface Mission {
  readonly outbreaks: number;
  readonly quota: number;
  readonly seconds: number;
  readonly beacons: number;
  /** How many blows the vehicle can take. */
  readonly hull: number;
}

const SMALLEST = { outbreaks: 3, beacons: 8, hull: 100 };

/** With more room there is less fleeing and more loading, so the quota grows this much faster than the time. */
const QUOTA_GROWTH = 1.7;
/** Rock slows survivors on their way aboard, and zombies on their way to them. A maze does more of the first. */
const QUOTA_SHARE = { open: 1, mazy: 0.85, cavern: 1.05 };

export function missionOf({ settings: { actors, terrain, quota, timeLimit }, level }: EvacSetup): Mission {
  const breadth = Math.sqrt(actors / EVAC_OPTIONS.actors.min);
  const spacing = Math.sqrt(breadth);
  return {
    outbreaks: Math.round(SMALLEST.outbreaks * breadth),
    quota: Math.round(quota * (level ? 1 : QUOTA_SHARE[terrain]) * (1 + QUOTA_GROWTH * (spacing - 1))),
    seconds: Math.round(timeLimit * spacing),
    beacons: Math.round(SMALLEST.beacons * spacing),
    hull: Math.round(SMALLEST.hull * spacing),
  };
}
