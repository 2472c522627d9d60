// A 3D level that marks no lockers gets some. They follow from the level alone, so a save need not hold them.
import {
  canWalkStraight,
  castRay,
  centreOf,
  copyGrid,
  distance,
  doorAt,
  type Grid,
  type Point,
} from "earshot";
import { type Level, mainArea } from "earshot/levels";

/** In metres: between two lockers, to the wall behind one, and of the free floor before it. */
const GAP = { apart: 12, behind: 0.9, before: 2.5 };
const MOST_LOCKERS = 40;
const QUARTERS = [0, 0.5, 1, 1.5].map((turns) => turns * Math.PI);

/** A copy of the level's grid, for one run. */
export function gridWithLockers(level: Level): Grid {
  const grid = copyGrid(level.grid);
  if (!grid.space || grid.hidingPlaces.length > 0) return grid;
  const places: Point[] = [];
  for (const cell of mainArea(level)) {
    const place = centreOf(grid, cell);
    const isApart = places.every((other) => distance(other, place) >= GAP.apart);
    if (isApart && !grid.exits.has(cell) && hasRoomForLocker(grid, place)) places.push(place);
  }
  const stride = Math.ceil(places.length / MOST_LOCKERS);
  const hidingPlaces = places
    .filter((_, i) => i % stride === 0)
    .map((position, i) => ({ id: `locker-${i + 1}`, position }));
  return { ...grid, hidingPlaces };
}

function hasRoomForLocker(grid: Grid, place: Point): boolean {
  const isBacked = (facing: number): boolean =>
    castRay(grid, place, facing + Math.PI, GAP.behind) < GAP.behind &&
    castRay(grid, place, facing, GAP.before) >= GAP.before;
  return !doorAt(grid, place) && canWalkStraight(grid, place, place) && QUARTERS.some(isBacked);
}
