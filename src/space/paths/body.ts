// Collision of a circular body with square cells. Its radius is under half a cell, so it fits any corridor.
import { checkNumber, checkPoint } from "../../core/checks.js";
import { clamp, hypot } from "../../core/maths.js";
import { copyPoint, type Point, pointOf } from "../../core/point.js";
import { nearestOpen } from "../grid/areas.js";
import { flagsAt, isBlocked, isInside, SHUT, SOLID, type Terrain } from "../grid/cells.js";
import { STEP_X, STEP_Y } from "./walker.js";

export const BODY_RADIUS = {
  default: 0.3,
  min: 0.05,
  max: 0.45,
  unit: "cells",
  about: "How close the body's centre comes to a wall.",
};

export function checkRadius(radius: number): void {
  checkNumber("radius", radius, BODY_RADIUS.min, BODY_RADIUS.max);
}

/** In cells. It bounds the work of one move. */
const LONGEST_SHIFT = 10_000;
/** In cells. A box round a walk is quicker to test than the walk itself, up to this area. */
const SMALL_BOX = 4;

/**
 * Moves a body by `shift`, sliding along whatever is in the way. It never enters or jumps a wall.
 * One that starts in a wall or a closed door is first put in the nearest open cell.
 */
export function moveBody(grid: Terrain, position: Point, shift: Point, radius = BODY_RADIUS.default): Point {
  checkPoint("position", position);
  checkPoint("shift", shift);
  checkRadius(radius);
  const length = hypot(shift.x, shift.y);
  checkNumber("The length of shift", length, 0, LONGEST_SHIFT);
  const start = isBlocked(grid, position) ? nearestOpen(grid, position) : position;
  if (start === null) return copyPoint(position);

  // From a clear place, a step shorter than the radius cannot reach a wall.
  const body = { x: start.x, y: start.y };
  pushClear(grid, body, radius);
  const steps = Math.ceil(length / (radius * 0.9));
  for (let step = 0; step < steps; step++) {
    body.x += shift.x / steps;
    body.y += shift.y / steps;
    pushClear(grid, body, radius);
  }
  return position.z ? pointOf(body.x, body.y, position.z) : body;
}

function pushClear(grid: Terrain, body: { x: number; y: number }, radius: number): void {
  let { x, y } = body;
  if (isBoxOpen(grid, x - radius, y - radius, x + radius, y + radius)) return;
  const column = Math.floor(x);
  const row = Math.floor(y);
  for (let side = 0; side < STEP_X.length; side++) {
    const left = column + STEP_X[side];
    const top = row + STEP_Y[side];
    if (!(flagsAt(grid, left, top) & (SOLID | SHUT))) continue;
    const dx = x - clamp(x, left, left + 1);
    const dy = y - clamp(y, top, top + 1);
    const gap = hypot(dx, dy);
    if (gap >= radius) continue;
    x += (gap > 0 ? dx / gap : -STEP_X[side]) * (radius - gap);
    y += (gap > 0 ? dy / gap : -STEP_Y[side]) * (radius - gap);
  }
  body.x = x;
  body.y = y;
}

/** Whether no cell that a box overlaps is a wall or a closed door. Most moves are in the open, and need no other test. */
function isBoxOpen(
  { width, height, flags }: Terrain,
  left: number,
  top: number,
  right: number,
  bottom: number,
): boolean {
  if (left < 0 || top < 0 || right >= width || bottom >= height) return false;
  for (let row = top | 0; row <= bottom; row++)
    for (let column = left | 0; column <= right; column++)
      if (flags[row * width + column] & (SOLID | SHUT)) return false;
  return true;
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
  if (!isInside(grid, from) || !isInside(grid, to)) return false;
  // A body that rests against a wall is exactly its radius away, give or take rounding.
  const reach = radius - 1e-6;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const left = Math.min(from.x, to.x) - reach;
  const top = Math.min(from.y, to.y) - reach;
  const right = Math.max(from.x, to.x) + reach;
  const bottom = Math.max(from.y, to.y) + reach;
  if (Math.abs(dx * dy) < SMALL_BOX && isBoxOpen(grid, left, top, right, bottom)) return true;
  for (let row = Math.floor(top); row <= bottom; row++) {
    const enter = from.x + dx * (dy === 0 ? 0 : clamp((row - reach - from.y) / dy, 0, 1));
    const leave = from.x + dx * (dy === 0 ? 1 : clamp((row + 1 + reach - from.y) / dy, 0, 1));
    const last = Math.max(enter, leave) + reach;
    for (let column = Math.floor(Math.min(enter, leave) - reach); column <= last; column++) {
      const isObstacle = (flagsAt(grid, column, row) & (SOLID | SHUT)) !== 0;
      if (isObstacle && gapToCell(from, to, column, row) < reach) return false;
    }
  }
  return true;
}

/** The least distance between a segment and a cell's square. */
function gapToCell(from: Point, to: Point, column: number, row: number): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  // The nearest point is an end, the foot of a corner, or where the segment crosses the line of an edge.
  let least = Math.min(gapFrom(from.x, from.y, column, row), gapFrom(to.x, to.y, column, row));
  for (let tried = 0; tried < 12; tried++) {
    const x = column + (tried & 1) - from.x;
    const y = row + ((tried >> 1) & 1) - from.y;
    const share = tried < 4 ? (x * dx + y * dy) / (dx * dx + dy * dy) : tried < 8 ? x / dx : y / dy;
    if (share > 0 && share < 1)
      least = Math.min(least, gapFrom(from.x + dx * share, from.y + dy * share, column, row));
  }
  return least;
}

function gapFrom(x: number, y: number, column: number, row: number): number {
  return hypot(x - clamp(x, column, column + 1), y - clamp(y, row, row + 1));
}
