import { centreOf, fieldOfView, type Grid, isBlocked, type Point } from "earshot";

const OUTLOOK_RANGE = 4;

/** How many of the eight cells round a place are blocked: 0 in the open, 3 by a wall, 5 in a corner. */
export function enclosureOf(grid: Grid, { x, y }: Point): number {
  const steps = [-1, 0, 1];
  return steps.flatMap((dy) => steps.filter((dx) => isBlocked(grid, { x: x + dx, y: y + dy }))).length;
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
