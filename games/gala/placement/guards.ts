import { castRay, type Grid, nearestOpen, type Point } from "earshot";
import type { LevelGuard } from "earshot/levels";
import { patrolRound } from "../../kit/placement/patrols.js";
import { GUARD, placesNear } from "../../kit/placement/territory.js";
import type { Floor } from "./floor.js";

/** The doorman stands this many cells from the door. */
const DOORSTEP = 3;
/** It tries so many facings, each for so many cells. */
const VIEWS = { count: 8, cells: 20 };

/** The second stands by the exit, and the rest patrol round the valuables. */
export function hireGuards(
  floor: Floor,
  start: Point,
  exit: Point,
  stands: readonly Point[],
  count: number,
): LevelGuard[] {
  const { grid, random } = floor;
  return Array.from({ length: count }, (_, i) => {
    const id = `guard-${i + 1}`;
    if (i !== 1) return patrolRound(grid, id, nearestOpen(grid, stands[i % stands.length])!, start, random);
    const position = placesNear(grid, exit, DOORSTEP, GUARD).at(-1) ?? exit;
    return { id, position, facing: longestView(grid, position) };
  });
}

function longestView(grid: Grid, from: Point): number {
  const facings = Array.from({ length: VIEWS.count }, (_, i) => (2 * Math.PI * i) / VIEWS.count);
  const lengths = facings.map((facing) => castRay(grid, from, facing, VIEWS.cells));
  return facings[lengths.indexOf(Math.max(...lengths))];
}
