import { bearing, castRay, distance, type Grid, isBlocked, nearestOpen, type Point, pointAt } from "earshot";
import { toSeconds } from "../../clock.js";
import { standingPlace } from "../placement/marked.js";

export interface Pebble {
  readonly from: Point;
  readonly to: Point;
  /** The tick that it was thrown on. */
  readonly tick: number;
}

export const THROW_RANGE = 9;
export const FLIGHT_SECONDS = 0.5;
/** A pebble drops this far short of a wall that it hits. */
const REBOUND = 0.3;
/** On a 3D level it falls to the floor from this many metres above the thrower's feet. */
const LOB = 1;

/** It flies over furniture, but not through walls or closed doors. On a 3D level it may fall to a lower storey. */
export function landingOf(grid: Grid, from: Point, aim: Point): Point {
  const facing = bearing(from, aim);
  const reach = Math.min(THROW_RANGE, distance(from, aim));
  const end = pointAt(from, facing, Math.max(0, castRay(grid, from, facing, reach + REBOUND) - REBOUND));
  if (!grid.space) return end;
  const above = { ...end, z: from.z! + LOB };
  return isBlocked(grid, above) ? (nearestOpen(grid, above) ?? from) : standingPlace(grid, above);
}

export function hasLanded(pebble: Pebble, tick: number): boolean {
  return toSeconds(tick - pebble.tick) >= FLIGHT_SECONDS;
}
