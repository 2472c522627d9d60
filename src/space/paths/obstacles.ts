// What a body can bump into, as boxes, and how far a point or a straight walk is from one.
import { clamp, hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { SHUT, SOLID, type Terrain } from "../grid/cells.js";
import { edgeOn } from "../grid/edges.js";

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** On a 3D level, the cell that it is part of, if it is not a wall. */
  readonly cell?: number;
}

/** Whether a cell that has some flag stops a body. By default, walls and closed doors do. */
export type Stops = (cell: number) => boolean;

const NONE: readonly Box[] = [];

/**
 * The obstacles that overlap an area. A thin wall is a box of no thickness, and stops every body. Off the map, all is
 * wall. In the open it allocates nothing.
 */
export function obstaclesIn(
  { width, height, flags, edges }: Terrain,
  left: number,
  top: number,
  right: number,
  bottom: number,
  stops?: Stops,
): readonly Box[] {
  let found: Box[] | undefined;
  for (let y = Math.floor(top); y <= bottom; y++) {
    for (let x = Math.floor(left); x <= right; x++) {
      if (x >= 0 && y >= 0 && x < width && y < height) {
        const cell = y * width + x;
        if (flags[cell] === 0) continue;
        // Each thin wall is listed by the cell to the right of it or below it.
        if (edges && edgeOn(edges, cell, -1, 0))
          (found ??= []).push({ left: x, top: y, right: x, bottom: y + 1 });
        if (edges && edgeOn(edges, cell, 0, -1))
          (found ??= []).push({ left: x, top: y, right: x + 1, bottom: y });
        if (!(stops ? stops(cell) : flags[cell] & (SOLID | SHUT))) continue;
      }
      (found ??= []).push({ left: x, top: y, right: x + 1, bottom: y + 1 });
    }
  }
  return found ?? NONE;
}

/** Those that overlap the square round a point. */
export function obstaclesNear(grid: Terrain, point: Point, reach: number, stops?: Stops): readonly Box[] {
  if (grid.space) return grid.space.obstaclesNear(grid, point, reach, stops);
  const { x, y } = point;
  return obstaclesIn(grid, x - reach, y - reach, x + reach, y + reach, stops);
}

export function nearestPointOf({ left, top, right, bottom }: Box, { x, y }: Point): Point {
  return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
}

export function gapFromPoint({ left, top, right, bottom }: Box, x: number, y: number): number {
  return hypot(x - clamp(x, left, right), y - clamp(y, top, bottom));
}

export function gapFromSegment(box: Box, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  // The nearest point is an end, the foot of a corner, or where the segment crosses the line of an edge.
  let least = Math.min(gapFromPoint(box, from.x, from.y), gapFromPoint(box, to.x, to.y));
  for (let tried = 0; tried < 12; tried++) {
    const x = (tried & 1 ? box.right : box.left) - from.x;
    const y = (tried & 2 ? box.bottom : box.top) - from.y;
    const share = tried < 4 ? (x * dx + y * dy) / (dx * dx + dy * dy) : tried < 8 ? x / dx : y / dy;
    if (share > 0 && share < 1)
      least = Math.min(least, gapFromPoint(box, from.x + dx * share, from.y + dy * share));
  }
  return least;
}
