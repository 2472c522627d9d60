// Inside the library a cell is an index into the grid's arrays: y × width + x.
import { clamp } from "../../core/maths.js";
import type { Point } from "../../core/point.js";

/** Nothing walks here. */
export const SOLID = 1;
/** Nothing is seen through this. */
export const OPAQUE = 2;
/** A door that is closed now. It is opaque too. */
export const SHUT = 4;
/** One end of a link. */
export const LINKED = 8;
/** It admits only those who have a pass. */
export const RESTRICTED = 16;
/** A thin wall touches it, if only at a corner. */
export const EDGED = 32;
/** The flags that a cell keeps when its terrain changes or its door swings. */
export const FIXED_FLAGS = LINKED | RESTRICTED | EDGED;

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface Terrain extends Extent {
  readonly flags: Uint8Array;
  readonly edges?: Uint8Array | null;
}

export function isInside({ width, height }: Extent, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The index of the cell under a point, or of the nearest one if the point is off the map. */
export function cellAt({ width, height }: Extent, { x, y }: Point): number {
  return clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1);
}

export function centreOf({ width }: Extent, cell: number): Point {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

/** Off the map, all is wall. */
export function flagsAt({ width, height, flags }: Terrain, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? flags[y * width + x] : SOLID | OPAQUE;
}

/** Whether nothing can stand at a point now: it is in a wall, a low wall or a closed door, or off the map. */
export function isBlocked(grid: Terrain, { x, y }: Point): boolean {
  return (flagsAt(grid, Math.floor(x), Math.floor(y)) & (SOLID | SHUT)) !== 0;
}

/** How many whole rings of cells round a cell are on the map and are plain floor, like the cell itself, up to `most`. */
export function openRings({ width, height, flags }: Terrain, cell: number, most: number): number {
  const column = cell % width;
  const row = (cell - column) / width;
  const reach = Math.min(most, column, row, width - 1 - column, height - 1 - row);
  let rings = reach;
  for (let dy = -reach; dy <= reach; dy++)
    for (let dx = -reach; dx <= reach; dx++)
      if (flags[cell + dy * width + dx] !== 0) rings = Math.min(rings, Math.max(dx, -dx, dy, -dy) - 1);
  return Math.max(0, rings);
}
