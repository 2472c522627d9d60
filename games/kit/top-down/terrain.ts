import { getCell, type Grid, isBlocked, lightAt } from "earshot";
import type { Box } from "../box.js";
import { smoothField } from "../wash.js";

const WIDEST_WINDOW = 4;

export function isWall(grid: Grid, x: number, y: number): boolean {
  return getCell(grid, { x, y }).terrain === "wall";
}

export function isLowWall(grid: Grid, x: number, y: number): boolean {
  return getCell(grid, { x, y }).terrain === "low";
}

/** A short run of low cells that fills a gap in a wall is a window. This is the way that it lies. */
export function windowAt(grid: Grid, x: number, y: number): "across" | "down" | null {
  if (!isLowWall(grid, x, y)) return null;
  const endsAtWall = (dx: number, dy: number): boolean => {
    let step = 1;
    while (step < WIDEST_WINDOW && isLowWall(grid, x + dx * step, y + dy * step)) step++;
    return isWall(grid, x + dx * step, y + dy * step);
  };
  const fills = (dx: number, dy: number): boolean =>
    [1, -1].every(
      (way) => endsAtWall(way * dx, way * dy) && !isBlocked(grid, { x: x + way * dy, y: y + way * dx }),
    );
  return fills(1, 0) ? "across" : fills(0, 1) ? "down" : null;
}

/** The light at any point of a box. Deep in a wall it is NaN. */
export function lightField(grid: Grid, box: Box): (x: number, y: number) => number {
  return smoothField(box, (x, y) => (isWall(grid, x, y) ? NaN : lightAt(grid, { x, y })));
}

/** The floor and the walls round it, without the solid rock that pads many maps. */
export function floorBoundsOf(grid: Grid): Box {
  let [left, top, right, bottom] = [grid.width, grid.height, 0, 0];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (isBlocked(grid, { x, y })) continue;
      left = Math.min(left, x - 1);
      top = Math.min(top, y - 1);
      right = Math.max(right, x + 2);
      bottom = y + 2;
    }
  }
  return { left, top, right, bottom };
}

export function* cellsIn({ left, top, right, bottom }: Box): Iterable<readonly [x: number, y: number]> {
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) yield [x, y];
}
