// One vehicle cannot save five hundred times as many from five hundred times the crowd. So a larger game has its
// outbreaks further apart, and everything that the player has and needs grows with the time that this buys.
import { clamp, type Grid } from "earshot";
import { crowdOn, type EvacSetup } from "./map.js";
import { EVAC_OPTIONS } from "./options.js";

export interface Mission {
  /** How many begin as zombies, and how many do not. */
  readonly outbreaks: number;
  readonly survivors: number;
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

export function missionOf(grid: Grid, setup: EvacSetup): Mission {
  const { terrain, quota, timeLimit } = setup.settings;
  const actors = crowdOn(grid, setup);
  const size = actors / EVAC_OPTIONS.actors.min;
  const breadth = Math.sqrt(size);
  const spacing = Math.max(1, Math.sqrt(breadth));
  const outbreaks = Math.max(1, Math.round(SMALLEST.outbreaks * breadth));
  const survivors = actors - outbreaks;
  const share = setup.level ? Math.min(1, size) : QUOTA_SHARE[terrain];
  return {
    outbreaks,
    survivors,
    quota: clamp(Math.round(quota * share * (1 + QUOTA_GROWTH * (spacing - 1))), 1, survivors),
    seconds: Math.round(timeLimit * spacing),
    beacons: Math.round(SMALLEST.beacons * spacing),
    hull: Math.round(SMALLEST.hull * spacing),
  };
}
