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

/**
 * Returns whether the straight line between two points is clear, at any distance and in any light. On a 3D level, the
 * line runs from eye to eye.
 *
 * Any wall or closed door that the line touches stops it, even at a corner, so nobody sees through a diagonal wall. The
 * cells of the two ends never stop it, so a wall itself can be seen. Nothing off the map sees or is seen. Positions are
 * rounded to 1/1024 of a cell, which makes the test exact and symmetric.
 */
export function canSee(grid: Terrain, from: Point, to: Point): boolean {
  checkPoint("from", from);
  checkPoint("to", to);
  if (!isInside(grid, from) || !isInside(grid, to)) return false;
  if (grid.space) return grid.space.canSee(grid, from, to);
  const x = offTheEdge(from.x);
  const y = offTheEdge(from.y);
  return (
    shareBeforeWall(grid, x, y, offTheEdge(to.x) - x, offTheEdge(to.y) - y, cellAt(grid, to)) === 1 &&
    !(grid.edges && crossesEdge(grid, from, to, THIN_WALL))
  );
}

/** Whether a hand could pass from one point to the other, at any distance. It is `canSee`, but windows and fences stop it too. */
export function canTouch(grid: Terrain, from: Point, to: Point): boolean {
  if (grid.space) return grid.space.canTouch(grid, from, to);
  return canSee(grid, from, to) && !crossesEdge(grid, from, to);
}

/** Whether the line between two points touches an edge of the kind `weakest` or a stronger one. */
export function crossesEdge(grid: Terrain, from: Point, to: Point, weakest = FENCE): boolean {
  if (!grid.edges) return false;
  const x = offTheEdge(from.x);
  const y = offTheEdge(from.y);
  return shareBeforeEdge(grid, x, y, offTheEdge(to.x) - x, offTheEdge(to.y) - y, weakest) < 1;
}

/** How far one can see along a facing, up to `range`. For drawing sight cones. */
export function castRay(grid: Terrain, from: Point, facing: number, range: number): number {
  checkPoint("from", from);
  checkNumber("facing", facing);
  checkNumber("range", range, 0);
  if (!isInside(grid, from)) return 0;
  if (grid.space) return grid.space.castRay(grid, from, facing, range);
  const x = offTheEdge(from.x);
  const y = offTheEdge(from.y);
  const dx = cos(facing) * range;
  const dy = sin(facing) * range;
  const share = shareBeforeWall(grid, x, y, dx, dy, -1);
  return range * (grid.edges ? Math.min(share, shareBeforeEdge(grid, x, y, dx, dy, THIN_WALL)) : share);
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

/** The same walk, for edges. It is a loop of its own because a test for them in the other slows maps that have none. */
function shareBeforeEdge(
  grid: Terrain,
  x: number,
  y: number,
  dx: number,
  dy: number,
  weakest: number,
): number {
  const { width, height } = grid;
  for (
    let column = Math.floor(x), row = Math.floor(y);
    column >= 0 && row >= 0 && column < width && row < height;
  ) {
    const toSide = Math.abs(((dx < 0 ? column : column + 1) - x) / dx);
    const toEnd = Math.abs(((dy < 0 ? row : row + 1) - y) / dy);
    const share = Math.min(toSide, toEnd);
    if (!(share < 1)) break;
    const stepX = toSide === share ? Math.sign(dx) : 0;
    const stepY = toEnd === share ? Math.sign(dy) : 0;
    if (edgeAcross(grid, row * width + column, stepX, stepY) >= weakest) return share;
    column += stepX;
    row += stepY;
  }
  return 1;
}
