// Copy-on-write for occupancy maps. Agents who believe apart, but have had the same news, hold the same layers until one
// of them learns something more. Every function that changes a map calls `beforeChange` first.
import type { OccupancyMap } from "./map.js";

// Both are keyed by a map's `still` layer, which stands for all three.
const shared = new WeakSet<Float32Array>();
const versions = new WeakMap<Float32Array, object>();

/** A map that says the same, on the same storage. */
export function sharedCopy(map: OccupancyMap): OccupancyMap {
  const { flight } = map;
  shared.add(map.still);
  return {
    ...map,
    hidden: map.hidden.slice(),
    flight: flight && { ...flight, routes: flight.routes && { ...flight.routes } },
  };
}

/** Whether another map may have the same storage. If it has, the two are equal in every field. */
export function isShared(map: OccupancyMap): boolean {
  return shared.has(map.still);
}

/** Gives a map layers of its own, if it shares them. */
export function beforeChange(map: OccupancyMap): void {
  if (!isShared(map)) return void versions.delete(map.still);
  map.still = map.still.slice();
  map.moving = map.moving.slice();
  map.fleeing = map.fleeing.slice();
}

/** A value that stays the same until the map changes, by which to cache what is worked out from it. */
export function versionOf({ still }: OccupancyMap): object {
  if (!versions.has(still)) versions.set(still, {});
  return versions.get(still)!;
}
