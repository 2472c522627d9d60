// A beacon is placed after its parent and picked up with it, so in any list of them parents come first.
import { type Beacon, distance, type Point } from "earshot";
import type { EvacView } from "../view.js";
import { isDown } from "./vehicle.js";
import { isWayClear } from "./way.js";

/** In cells. */
export const LINK_RANGE = 12;

/** Something that a beacon can point to. */
export interface Anchor {
  readonly id: string;
  readonly position: Point;
}

export interface Link extends Anchor {
  /** Whether survivors would get there, or be stopped by rock. */
  readonly isClear: boolean;
}

/** The vehicle and the beacons that lead to it. The rest are decoys, or lead to where it used to be. */
export function anchorsOf({ vehicle, beacons }: EvacView): Anchor[] {
  if (!isDown(vehicle)) return [];
  const live = new Map<string | null, Anchor>([["vehicle", { id: "vehicle", position: vehicle.position }]]);
  for (const beacon of beacons) {
    const parent = live.get(beacon.parent);
    if (parent && distance(parent.position, beacon.pointsTo!) === 0) live.set(beacon.id, beacon);
  }
  return [...live.values()];
}

/** What a new beacon would point to: the nearest anchor in range, preferring one with no rock in the way. */
export function linkFrom(view: EvacView, place: Point): Link | null {
  const inRange = anchorsOf(view)
    .filter(({ position }) => distance(position, place) <= LINK_RANGE)
    .sort((a, b) => distance(a.position, place) - distance(b.position, place));
  const clear = inRange.find(({ position }) => isWayClear(view.grid, place, position));
  const anchor = clear ?? inRange.at(0);
  return anchor ? { id: anchor.id, position: anchor.position, isClear: anchor === clear } : null;
}

export function beaconAt(beacons: readonly Beacon[], { x, y }: Point): Beacon | undefined {
  return beacons.find(
    ({ position }) => Math.floor(position.x) === Math.floor(x) && Math.floor(position.y) === Math.floor(y),
  );
}

/** A beacon and all that lead to it. */
export function branchOf(beacons: readonly Beacon[], root: Beacon): Beacon[] {
  const branch = [root];
  for (const beacon of beacons) if (branch.some(({ id }) => id === beacon.parent)) branch.push(beacon);
  return branch;
}
