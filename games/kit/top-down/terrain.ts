import { getCell, type Grid, isBlocked, lightAt } from "earshot";
import type { Box } from "../camera.js";
import { smoothField } from "../wash.js";

export function isWall(grid: Grid, x: number, y: number): boolean {
  return getCell(grid, { x, y }).terrain === "wall";
}

/** The light at any point of a box. Deep in a wall it is NaN. */
export function lightField(grid: Grid, box: Box): (x: number, y: number) => number {
  return smoothField(box, (x, y) => (isWall(grid, x, y) ? NaN : lightAt(grid, { x, y })));
}

/** The floor and the walls round it, without the solid rock that pads many maps. */
export function boundsOf(grid: Grid): Box {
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
