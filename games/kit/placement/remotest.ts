import { cellAt, flood, type Grid, type Point, type Random, randomBetween } from "earshot";
import { PLAYER } from "./territory.js";

/** Walks longer than this all count alike, which bounds the work on a large level. */
const FAR_ENOUGH = 70;
/** Chance may take this share off a place's score, so that each seed has a layout of its own. */
const WHIM = 0.3;

/** The place that is, give or take, the longest walk from all of `others`. `appeal` multiplies that walk. */
export function remotest(
  grid: Grid,
  places: readonly Point[],
  others: readonly Point[],
  random: Random,
  appeal: (place: Point) => number = () => 1,
): Point {
  const { cells, costs } = flood(grid, others, { ...PLAYER, maxCost: FAR_ENOUGH });
  const walks = new Map(cells.map((cell, i) => [cell, costs[i]]));
  const scores = places.map(
    (place) =>
      (walks.get(cellAt(grid, place)) ?? FAR_ENOUGH) * appeal(place) * randomBetween(random, 1 - WHIM, 1),
  );
  return places[scores.indexOf(Math.max(...scores))];
}
