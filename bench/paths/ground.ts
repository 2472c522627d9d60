import { createGrid, createRandom, getCell, type Grid, isBlocked, type Point, randomIndex } from "earshot";

const PATCH_SIDE = 8;
/** Half of the patches are plain floor. */
const PATCH_COSTS = [1, 1, 1, 2, 3, 5];

/** The same walls, on a patchwork of cheap and dear ground. */
export function withCosts(grid: Grid, seed: number): Grid {
  const { width, height } = grid;
  const random = createRandom(seed);
  const across = Math.ceil(width / PATCH_SIDE);
  const costs = Array.from(
    { length: across * Math.ceil(height / PATCH_SIDE) },
    () => PATCH_COSTS[randomIndex(random, PATCH_COSTS.length)],
  );
  return createGrid({
    width,
    height,
    blocked: (x, y) => isBlocked(grid, { x, y }),
    cost: (x, y) => costs[Math.floor(y / PATCH_SIDE) * across + Math.floor(x / PATCH_SIDE)],
  });
}

/** Infinity unless the cells are neighbours, and the step neither touches a wall nor cuts a corner. */
export function stepCost(grid: Grid, from: Point, to: Point): number {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const touched = [from, to, { x: from.x, y: to.y }, { x: to.x, y: from.y }];
  if (length > 1.5 || touched.some((cell) => isBlocked(grid, cell))) return Infinity;
  return (length * (getCell(grid, from).cost + getCell(grid, to).cost)) / 2;
}

export function pathCost(grid: Grid, points: readonly Point[]): number {
  return points.slice(1).reduce((sum, to, i) => sum + stepCost(grid, points[i], to), 0);
}
