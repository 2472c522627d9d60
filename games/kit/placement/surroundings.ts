import {
  centreOf,
  clarityAt,
  createEye,
  fieldOfView,
  type Grid,
  isBlocked,
  type Point,
  resolveOptions,
  type Sight,
  SIGHT_OPTIONS,
} from "earshot";
import type { LevelGuard } from "earshot/levels";

const OUTLOOK_RANGE = 4;
/** An outlook of this many cells is room enough. */
const ROOMY = 28;
/** The appeal of a place with no wall beside it. */
const EXPOSED = 0.7;

/** How many of the eight cells round a place are blocked: 0 in the open, 3 by a wall, 5 in a corner. */
export function enclosureOf(grid: Grid, place: Point): number {
  const { x, y } = place;
  const steps = [-1, 0, 1];
  return steps.flatMap((dy) => steps.filter((dx) => isBlocked(grid, { ...place, x: x + dx, y: y + dy })))
    .length;
}

/** How many cells of floor are in view close by: about 50 in the open, and under 10 at the end of a nook. */
export function outlookOf(grid: Grid, place: Point): number {
  return fieldOfView(grid, place, OUTLOOK_RANGE).filter((cell) => !isBlocked(grid, centreOf(grid, cell)))
    .length;
}

/** Works out a score once for each place. */
export function scored(places: readonly Point[], score: (place: Point) => number): (place: Point) => number {
  const scores = new Map(places.map((place) => [place, score(place)]));
  return (place) => scores.get(place)!;
}

/** A place by a wall looks meant and gives cover, but one down a nook is a trap. */
export function appealOf(grid: Grid, places: readonly Point[]): (place: Point) => number {
  return scored(
    places,
    (place) => Math.min(ROOMY, outlookOf(grid, place)) * (enclosureOf(grid, place) > 0 ? 1 : EXPOSED),
  );
}

/** The places that no guard can see as it stands, or all of them if there is none. */
export function unseen(
  grid: Grid,
  places: readonly Point[],
  guards: readonly LevelGuard[],
  { sightRange, sightAngle }: Partial<Sight>,
): readonly Point[] {
  const sight = resolveOptions(SIGHT_OPTIONS, { sightRange, sightAngle });
  const eyes = guards.map(({ position, facing }) => createEye(grid, position, facing, sight));
  const hidden = places.filter((place) => eyes.every((eye) => clarityAt(eye, place) === 0));
  return hidden.length > 0 ? hidden : places;
}
