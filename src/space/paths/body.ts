// Collision of a circular body with the level.
import { checkNumber, checkPoint } from "../../core/checks.js";
import { clamp, hypot } from "../../core/maths.js";
import { type Point, pointOf } from "../../core/point.js";
import { nearestOpen } from "../grid/areas.js";
import { flagsUnder, isBlocked, isInside, pointOn, SHUT, SOLID, type Terrain } from "../grid/cells.js";
import { crossesEdge } from "../sight/line-of-sight.js";
import { BODY_RADIUS, checkRadius, ROUNDING } from "./body-radius.js";
import {
  type Box,
  gapFromPoint,
  gapFromSegment,
  nearestPointOf,
  obstaclesIn,
  obstaclesNear,
  type Stops,
} from "./obstacles.js";

/** In cells. It bounds the work of one move. */
const LONGEST_SHIFT = 10_000;
/** Most moves are short and in the open. One box round them is tested first, up to this length or area in cells. */
const SMALL_BOX = 2;
/** A move is made in steps of at most this share of the radius, and at most so many cells. */
const STEP = { share: 0.9, cells: 0.45 };
/** How many times a body is pushed off its nearest wall, before it is taken to be wedged. */
const MOST_PUSHES = 8;

/**
 * Moves a body by `shift`, sliding along whatever is in the way. It never enters or jumps a wall, and stops before a
 * gap that is too narrow. One that starts in a wall or a closed door is first put in the nearest open cell.
 *
 * A body is a disc with a radius from 0.05 to 4 cells, and 0.3 by default. Up to 0.5, it fits any corridor. This
 * ignores passes and other bodies. A shift is at most 10,000 cells.
 */
export function moveBody(grid: Terrain, position: Point, shift: Point, radius = BODY_RADIUS.default): Point {
  checkPoint("position", position);
  checkPoint("shift", shift);
  checkRadius(radius);
  const length = hypot(shift.x, shift.y);
  checkNumber("The length of shift", length, 0, LONGEST_SHIFT);
  if (length < SMALL_BOX && obstaclesNear(grid, position, radius + length).length === 0)
    return walkOver(grid, position, shift.x, shift.y);
  const start = isBlocked(grid, position) ? nearestOpen(grid, position) : position;
  if (start === null) return pointOn(grid, position);

  let body = pushClear(grid, start, radius);
  // One that has no room where it is, as when a door has closed beside it, may go wherever it has no less.
  const room = body ? radius : Math.max(BODY_RADIUS.min, clearanceAt(grid, start, radius));
  body ??= pushClear(grid, start, room) ?? start;
  // From a clear place, a step shorter than the radius cannot reach a wall.
  const steps = Math.ceil(length / Math.min(room * STEP.share, STEP.cells));
  for (let step = 0; step < steps; step++)
    body = pushClear(grid, walkOver(grid, body, shift.x / steps, shift.y / steps), room) ?? body;
  return onFloor(grid, body);
}

/** The place on the floor at an offset from another, whatever walls there are. On stairs it is higher or lower. */
export function walkOver({ space }: Terrain, from: Point, dx: number, dy: number): Point {
  return space ? space.walkOver(from, dx, dy) : { x: from.x + dx, y: from.y + dy };
}

/** The same, for a place that is given on the plan. */
export function walkOverTo({ space }: Terrain, from: Point, to: Point): Point {
  return space ? space.walkOver(from, to.x - from.x, to.y - from.y) : to;
}

/** The place on the floor under a point. */
export function onFloor(grid: Terrain, point: Point): Point {
  return walkOver(grid, point, 0, 0);
}

/** The distance from a point to the nearest obstacle, or `most` if none is nearer than that. */
export function clearanceAt(grid: Terrain, point: Point, most: number, stops?: Stops): number {
  let least = most;
  for (const box of obstaclesNear(grid, point, most, stops))
    least = Math.min(least, gapFromPoint(box, point.x, point.y));
  return least;
}

/** The place near a point where a body touches no wall, or null if it is wedged there. */
function pushClear(grid: Terrain, start: Point, radius: number): Point | null {
  let body = start;
  for (let pushes = 0; pushes <= MOST_PUSHES; pushes++) {
    let nearest: Box | undefined;
    let gap = radius - ROUNDING / 2;
    for (const box of obstaclesNear(grid, body, radius)) {
      const away = gapFromPoint(box, body.x, body.y);
      if (away < gap) [nearest, gap] = [box, away];
    }
    if (!nearest) return body;
    const wall = nearestPointOf(nearest, body);
    // A point on a wall's edge belongs to the cell to the right of it and below it.
    const [x, y] =
      gap > 0
        ? [body.x - wall.x, body.y - wall.y]
        : [+(body.x === nearest.right), +(body.y === nearest.bottom)];
    const length = hypot(x, y);
    if (length === 0) return null;
    const next = walkOverTo(grid, body, {
      x: wall.x + (x * radius) / length,
      y: wall.y + (y * radius) / length,
    });
    // A wide body that overlaps a wall deeply must not be pushed through another.
    if (radius - gap > STEP.cells && gap > 0 && !isSweepClear(grid, body, next, gap / 2)) return null;
    body = next;
  }
  return null;
}

/** Whether a body can go straight from one point to the other without touching a wall or a closed door. */
export function canWalkStraight(
  grid: Terrain,
  from: Point,
  to: Point,
  radius = BODY_RADIUS.default,
): boolean {
  checkPoint("from", from);
  checkPoint("to", to);
  checkRadius(radius);
  return isInside(grid, from) && isInside(grid, to) && isSweepClear(grid, from, to, radius);
}

/** Whether a wall, a closed door or a ledge is at this offset from a point, or on the way there. */
export function isWallBeside(
  grid: Terrain,
  point: Point,
  dx: number,
  dy: number,
  blocking = SOLID | SHUT,
): boolean {
  const there = pointOf(point.x + dx, point.y + dy, point.z);
  return grid.space
    ? !isSweepClear(grid, point, there, BODY_RADIUS.min, (cell) => (grid.flags[cell] & blocking) !== 0)
    : (flagsUnder(grid, there) & blocking) !== 0 || crossesEdge(grid, point, there);
}

export function isSweepClear(grid: Terrain, from: Point, to: Point, radius: number, stops?: Stops): boolean {
  if (grid.space) return grid.space.isSweepClear(grid, from, to, radius, stops);
  const reach = radius - ROUNDING;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const top = Math.min(from.y, to.y) - reach;
  const bottom = Math.max(from.y, to.y) + reach;
  if (Math.abs(dx * dy) < SMALL_BOX) {
    const near = obstaclesIn(
      grid,
      Math.min(from.x, to.x) - reach,
      top,
      Math.max(from.x, to.x) + reach,
      bottom,
      stops,
    );
    if (near.length === 0) return true;
  }
  for (let row = Math.floor(top); row <= bottom; row++) {
    const enter = from.x + dx * (dy === 0 ? 0 : clamp((row - reach - from.y) / dy, 0, 1));
    const leave = from.x + dx * (dy === 0 ? 1 : clamp((row + 1 + reach - from.y) / dy, 0, 1));
    const [left, right] = [Math.min(enter, leave) - reach, Math.max(enter, leave) + reach];
    for (const box of obstaclesIn(grid, left, row, right, row, stops))
      if (gapFromSegment(box, from, to) < reach) return false;
  }
  return true;
}
