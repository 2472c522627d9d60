// Where to put a scare or a spawn, so that no player sees it appear.
import { checkFields, checkNumber, checkObject, checkPoint, checkPoints } from "../../core/checks.js";
import { distance, type Point } from "../../core/point.js";
import { type Random, randomIndex } from "../../core/random.js";
import { cellsAround, centreOf, isBlocked } from "../../space/grid/cells.js";
import { nearestStandable } from "../../space/grid/areas.js";
import type { Grid } from "../../space/grid/grid.js";
import { canWalkStraight, moveBody } from "../../space/paths/body.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import { flood } from "../../space/paths/flood.js";
import { canSee, canTouch } from "../../space/sight/line-of-sight.js";

/** Describes the place that `findSpawnPoint` should look for. */
export interface UnseenPlaceSpec {
  /** The point that the place must be within a walk of. `findSpawnPoint` uses the first player by default. */
  readonly near: Point;
  /** The least straight distance from every player, in cells. The default is 6, or half of `furthest` if less. */
  readonly nearest?: number;
  /** The longest walk from the place to `near`, in cells, up to 128. The default is 20. */
  readonly furthest?: number;
  /** The radius of the body that must fit at the place and on the walk to `near`, in cells. The default is 0.3. */
  readonly radius?: number;
  /** How far a player sees, in cells. By default there is no limit, so set this on open ground. */
  readonly sightRange?: number;
}

/** These bound the work: the longest walk in cells, and how many places are tried. */
const FURTHEST = 128;
const MOST_TRIES = 200;

/**
 * A random place that none of the viewers could see, whichever way they turned, or null if it finds none. All of the
 * body is out of their sight, and so is the floor next to it.
 */
export function unseenPlace(
  grid: Grid,
  viewers: readonly Point[],
  spec: UnseenPlaceSpec,
  random: Random,
): Point | null {
  checkPoints("viewers", viewers);
  checkObject("The place wanted", spec);
  checkFields("option", spec, ["near", "nearest", "furthest", "radius", "sightRange"]);
  const {
    near,
    furthest = 20,
    nearest = Math.min(6, furthest / 2),
    radius = BODY_RADIUS.default,
    sightRange = Number.MAX_VALUE,
  } = spec;
  checkPoint("near", near);
  checkNumber("furthest", furthest, 0, FURTHEST);
  checkNumber("nearest", nearest, 0, furthest);
  checkNumber("radius", radius, BODY_RADIUS.min, BODY_RADIUS.max);
  checkNumber("sightRange", sightRange, 0);

  const walk = { radius, opensDoors: true, maxCost: furthest, reverse: true };
  const places = flood(grid, [nearestStandable(grid, near)], walk)
    .cells.filter((cell) => !grid.doorIndex.has(cell))
    .map((cell) => centreOf(grid, cell))
    .filter((place) => viewers.every((viewer) => distance(viewer, place) >= nearest));
  const isSeen = (place: Point): boolean =>
    !isBlocked(grid, place) &&
    viewers.some((viewer) => distance(viewer, place) <= sightRange && canSee(grid, viewer, place));
  for (let tries = 0; tries < MOST_TRIES && places.length > 0; tries++) {
    const [centre] = places.splice(randomIndex(random, places.length), 1);
    const place = moveBody(grid, centre, { x: 0, y: 0 }, radius);
    const around = cellsAround(grid, place, radius + 1).map((cell) => centreOf(grid, cell));
    if (
      canWalkStraight(grid, place, place, radius) &&
      !isSeen(place) &&
      !around.some((next) => canTouch(grid, place, next) && isSeen(next))
    )
      return place;
  }
  return null;
}
