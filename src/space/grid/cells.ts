// Inside the library a cell is an index into the grid's arrays. On a flat grid that is y × width + x.
import { clamp } from "../../core/maths.js";
import { InputError } from "../../core/input-error.js";
import { copyPoint, type Point } from "../../core/point.js";
import type { Space } from "../space.js";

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
  /** The geometry of a 3D level. A flat one has none. */
  readonly space?: Space | null;
}

export interface Terrain extends Extent {
  readonly flags: Uint8Array;
  readonly edges?: Uint8Array | null;
}

/** Returns whether a point is on the map. */
export function isInside({ width, height }: Extent, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/**
 * Returns the index of the cell under a point, or of the nearest cell if there is none under it. On a flat grid, the
 * index is `y × width + x`. On a 3D level, never work an index out yourself.
 */
export function cellAt({ width, height, space }: Extent, point: Point): number {
  if (!space)
    return clamp(Math.floor(point.y), 0, height - 1) * width + clamp(Math.floor(point.x), 0, width - 1);
  const cell = space.cellUnder(point);
  return cell < 0 ? space.nearestCell(point) : cell;
}

/** It is -1 off the map, and on a 3D level wherever there is no floor. */
export function cellUnder(grid: Extent, point: Point): number {
  return grid.space ? grid.space.cellUnder(point) : isInside(grid, point) ? cellAt(grid, point) : -1;
}

/** Returns the centre of the cell with this index. */
export function centreOf({ width, space }: Extent, cell: number): Point {
  return space ? space.centreOf(cell) : { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

/** In row `y`, the cells whose centres are in the columns from `x` onwards start with this one. `x` may be the width. */
export function firstCellAt({ width, space }: Extent, x: number, y: number): number {
  return space ? space.firstCellAt(x, y) : y * width + x;
}

/** The cells on any storey whose centres are in the columns and rows that a square round a point touches, in order. */
export function cellsAround(grid: Extent, { x, y }: Point, reach: number): number[] {
  const cells: number[] = [];
  const [left, right] = [Math.floor(x - reach), Math.floor(x + reach) + 1].map((end) =>
    clamp(end, 0, grid.width),
  );
  for (let row = Math.max(0, Math.floor(y - reach)); row <= y + reach && row < grid.height; row++)
    for (let cell = firstCellAt(grid, left, row); cell < firstCellAt(grid, right, row); cell++)
      cells.push(cell);
  return cells;
}

/** In square cells. */
export function areaOf({ space }: Extent, cell: number): number {
  return space ? space.areaOf(cell) : 1;
}

/** A copy of a point, which has a height only on a 3D level. */
export function pointOn({ space }: Extent, point: Point): Point {
  return space ? copyPoint(point) : { x: point.x, y: point.y };
}

/** On a 3D level, a point with no height could be on any storey. */
export function checkHeight({ space }: Extent, name: string, point: Point): void {
  if (space && !Number.isFinite(point.z))
    throw new InputError(`${name} has no z, and this level is 3D. Give { x, y, z }, as level.toCells does.`);
}

/** Off the map, all is wall. */
export function flagsAt({ width, height, flags }: Terrain, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? flags[y * width + x] : SOLID | OPAQUE;
}

/** The flags of the cell under a point. Where there is none, all is wall. */
export function flagsUnder(grid: Terrain, point: Point): number {
  if (!grid.space) return flagsAt(grid, Math.floor(point.x), Math.floor(point.y));
  const cell = grid.space.cellUnder(point);
  return cell < 0 ? SOLID | OPAQUE : grid.flags[cell];
}

/** Whether nothing can stand at a point now: it is in a wall, a low wall or a closed door, or off the map. */
export function isBlocked(grid: Terrain, point: Point): boolean {
  return (flagsUnder(grid, point) & (SOLID | SHUT)) !== 0;
}

/** All is plain floor for at least this far round every part of a cell, up to `most`. */
export function roomAround(grid: Terrain, cell: number, most: number): number {
  const { width, height, flags, space } = grid;
  if (space) return space.roomAround(grid, cell, most);
  const column = cell % width;
  const row = (cell - column) / width;
  const reach = Math.min(most, column, row, width - 1 - column, height - 1 - row);
  let rings = reach;
  for (let dy = -reach; dy <= reach; dy++)
    for (let dx = -reach; dx <= reach; dx++)
      if (flags[cell + dy * width + dx] !== 0) rings = Math.min(rings, Math.max(dx, -dx, dy, -dy) - 1);
  return Math.max(0, rings);
}
