// Sight is a straight line between two points. Any opaque cell that it touches stops it, even at a corner,
// so nobody sees through a diagonal wall. The cells of the two points themselves never do.
import { checkNumber, checkPoint } from "../../core/checks.js";
import { clamp, cos, sin } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { cellAt, flagsAt, isInside, OPAQUE, type Terrain } from "../grid/cells.js";

const GRAIN = 1 / 1024;

/**
 * Moves a coordinate off a cell's edge, where it would touch the wall next door and see nothing, and onto
 * a fine lattice. There slopes compare exactly, so every way of tracing a line agrees on what it touches.
 */
export function offTheEdge(coordinate: number): number {
  const cell = Math.floor(coordinate);
  return clamp(Math.round(coordinate / GRAIN) * GRAIN, cell + GRAIN, cell + 1 - GRAIN);
}

/** Symmetric line of sight, at any distance and in any light. Nothing off the map sees or is seen. */
export function canSee(grid: Terrain, from: Point, to: Point): boolean {
  checkPoint("from", from);
  checkPoint("to", to);
  if (!isInside(grid, from) || !isInside(grid, to)) return false;
  const x = offTheEdge(from.x);
  const y = offTheEdge(from.y);
  return shareBeforeWall(grid, x, y, offTheEdge(to.x) - x, offTheEdge(to.y) - y, cellAt(grid, to)) === 1;
}

/** How far one can see along a facing, up to `range`. For drawing sight cones. */
export function castRay(grid: Terrain, from: Point, facing: number, range: number): number {
  checkPoint("from", from);
  checkNumber("facing", facing);
  checkNumber("range", range, 0);
  if (!isInside(grid, from)) return 0;
  const x = offTheEdge(from.x);
  const y = offTheEdge(from.y);
  return range * shareBeforeWall(grid, x, y, cos(facing) * range, sin(facing) * range, -1);
}

function shareBeforeWall(grid: Terrain, x: number, y: number, dx: number, dy: number, last: number): number {
  const stepX = dx < 0 ? -1 : 1;
  const stepY = dy < 0 ? -1 : 1;
  let column = Math.floor(x);
  let row = Math.floor(y);
  for (;;) {
    const toSide = Math.abs(((stepX > 0 ? column + 1 : column) - x) / dx);
    const toEnd = Math.abs(((stepY > 0 ? row + 1 : row) - y) / dy);
    const share = Math.min(toSide, toEnd);
    if (!(share < 1)) return 1;
    const grazed =
      toSide === toEnd ? flagsAt(grid, column + stepX, row) | flagsAt(grid, column, row + stepY) : 0;
    if (grazed & OPAQUE) return share;
    if (toSide === share) column += stepX;
    if (toEnd === share) row += stepY;
    if (flagsAt(grid, column, row) & OPAQUE)
      return last >= 0 && row * grid.width + column === last ? 1 : share;
  }
}
