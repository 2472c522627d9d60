import { bearing, castRay, distance, type Grid, type Point, pointAt } from "earshot";
import { toSeconds } from "../../clock.js";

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

/** It flies over furniture, but not through walls or closed doors. */
export function landingOf(grid: Grid, from: Point, aim: Point): Point {
  const facing = bearing(from, aim);
  const reach = Math.min(THROW_RANGE, distance(from, aim));
  return pointAt(from, facing, Math.max(0, castRay(grid, from, facing, reach + REBOUND) - REBOUND));
}

export function hasLanded(pebble: Pebble, tick: number): boolean {
  return toSeconds(tick - pebble.tick) >= FLIGHT_SECONDS;
}
