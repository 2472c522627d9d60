// Sight is a straight line between two points. Any opaque cell that it touches stops it, even at a corner,
// so nobody sees through a diagonal wall. The cells of the two points themselves never do. A thin wall stops it
// too, even at its very end.
import { checkNumber, checkPoint } from "../../core/checks.js";
import { clamp, cos, sin } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { cellAt, flagsAt, isInside, OPAQUE, type Terrain } from "../grid/cells.js";
import { edgeAcross, FENCE, THIN_WALL } from "../grid/edges.js";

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
  return isLineClear(grid, from, to, OPAQUE, THIN_WALL);
}

/** Whether a hand could pass from one point to the other, at any distance. It is `canSee`, but windows and fences stop it too. */
export function canTouch(grid: Terrain, from: Point, to: Point): boolean {
  return canSee(grid, from, to) && !crossesEdge(grid, from, to);
}

/** Whether the line between two points touches a thin wall of any kind. On a map that has some, its border counts as one. */
export function crossesEdge(grid: Terrain, from: Point, to: Point): boolean {
  return Boolean(grid.edges) && !isLineClear(grid, from, to, 0, FENCE);
}

/** Whether a line touches no cell with one of `stoppingFlags`, and no edge of the kind `weakestEdge` or a stronger one. */
export function isLineClear(
  grid: Terrain,
  from: Point,
  to: Point,
  stoppingFlags: number,
  weakestEdge: number,
): boolean {
  if (!isInside(grid, from) || !isInside(grid, to)) return false;
  const x = offTheEdge(from.x);
  const y = offTheEdge(from.y);
  return (
    shareBeforeWall(
      grid,
      x,
      y,
      offTheEdge(to.x) - x,
      offTheEdge(to.y) - y,
      cellAt(grid, to),
      stoppingFlags,
      weakestEdge,
    ) === 1
  );
}

/** How far one can see along a facing, up to `range`. For drawing sight cones. */
export function castRay(grid: Terrain, from: Point, facing: number, range: number): number {
  checkPoint("from", from);
  checkNumber("facing", facing);
  checkNumber("range", range, 0);
  if (!isInside(grid, from)) return 0;
  const x = offTheEdge(from.x);
  const y = offTheEdge(from.y);
  return range * shareBeforeWall(grid, x, y, cos(facing) * range, sin(facing) * range, -1, OPAQUE, THIN_WALL);
}

function shareBeforeWall(
  grid: Terrain,
  x: number,
  y: number,
  dx: number,
  dy: number,
  last: number,
  stoppingFlags: number,
  weakestEdge: number,
): number {
  const hasEdges = Boolean(grid.edges);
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
    if (grazed & stoppingFlags) return share;
    if (
      hasEdges &&
      edgeAcross(
        grid,
        row * grid.width + column,
        toSide === share ? stepX : 0,
        toEnd === share ? stepY : 0,
      ) >= weakestEdge
    )
      return share;
    if (toSide === share) column += stepX;
    if (toEnd === share) row += stepY;
    if (flagsAt(grid, column, row) & stoppingFlags)
      return last >= 0 && row * grid.width + column === last ? 1 : share;
  }
}
