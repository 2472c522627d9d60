import { bearing, canSee, distance, type Grid, type Point, type Random } from "earshot";
import type { LevelGuard } from "earshot/levels";
import { remotest } from "./remotest.js";
import { enclosureOf, outlookOf, scored } from "./surroundings.js";
import { GUARD, placesNear } from "./territory.js";

/** A beat has this many stops, within this walk of what it guards. */
const STOPS = 4;
const BEAT_RADIUS = 16;
/** Stops keep this far from the player's start where they can. */
const BERTH = 10;
/** The appeal of beginning at a stop that has the player in view. */
const IN_VIEW = 0.5;

/** A guard who walks a loop through the open floor round `focus`, and begins with its back to the player. */
export function patrolRound(grid: Grid, id: string, focus: Point, start: Point, random: Random): LevelGuard {
  const near = placesNear(grid, focus, BEAT_RADIUS, GUARD);
  const beat = near.length > 0 ? near : [focus];
  const appeal = scored(
    beat,
    (place) =>
      (Math.min(1, distance(place, start) / BERTH) * outlookOf(grid, place)) / (1 + enclosureOf(grid, place)),
  );
  const stops: Point[] = [];
  while (stops.length < Math.min(STOPS, beat.length)) {
    stops.push(remotest(grid, beat, stops, random, appeal));
  }

  // In order round their middle, so that the loop does not cross itself.
  const middle = {
    x: stops.reduce((sum, { x }) => sum + x, 0) / stops.length,
    y: stops.reduce((sum, { y }) => sum + y, 0) / stops.length,
  };
  const route = stops.toSorted((a, b) => bearing(middle, a) - bearing(middle, b));
  const position = remotest(grid, route, [start], random, (stop) =>
    canSee(grid, stop, start) ? IN_VIEW : 1,
  );
  return { id, position, facing: bearing(start, position), route };
}
