import { centreOf, type DistanceField, type Flood, flood, type Grid, type Point } from "earshot";
import { walkerOf } from "../stealth/prowler.js";
import type { StealthView } from "../stealth/view.js";
import type { Danger } from "./danger.js";

/** How far ahead a course is laid, in cells of walking and of danger together. */
const HORIZON = 20;
/** Under 1, so that walking a cell to get a cell nearer is a gain. */
const EFFORT = 0.6;
/** Danger counts for less in a cell that is crossed than in the one where the course ends. */
const CROSSING = 0.4;
const STAYING = 3;

/**
 * The way to the nearby cell that best trades progress against danger. Waiting, backing off and going
 * round all come of this one choice. `fear` multiplies the danger.
 */
export function layCourse(
  { grid, player }: StealthView,
  goal: DistanceField,
  danger: Danger,
  fear: number,
): Point[] {
  const dangerIn = (cell: number): number => fear * (danger.get(cell) ?? 0);
  const reached = flood(grid, [player.position], {
    ...walkerOf(player),
    maxCost: HORIZON,
    extraCost: (_x, _y, cell) => CROSSING * dangerIn(cell),
  });
  const scores = reached.cells.map(
    (cell, i) => EFFORT * reached.costs[i] + goal.costs[cell] + STAYING * dangerIn(cell),
  );
  return courseTo(grid, reached, scores);
}

/** The way to the cell with the lowest score. */
export function courseTo(grid: Grid, { cells, parents }: Flood, scores: readonly number[]): Point[] {
  const course: Point[] = [];
  for (let i = scores.indexOf(Math.min(...scores)); i >= 0; i = parents[i])
    course.push(centreOf(grid, cells[i]));
  return course.reverse();
}
