import { atan2, clamp, cos, FULL_TURN, hypot, lerp, sin } from "./maths.js";

/**
 * A position, in cells. Cell (3, 4) has its centre at (3.5, 4.5). On a 3D level, a cell is a metre.
 *
 * Any object with an `x` and a `y` will do, such as a sprite. A three.js `Vector3` is refused, because its `y` is
 * usually the height. Convert it with `level.toCells`, or pass `{ x: v.x, y: v.z }` on a flat level.
 */
export interface Point {
  readonly x: number;
  readonly y: number;
  /**
   * On a 3D level, the height of the feet. A flat level ignores it, so its type is optional. To compare two heights, use
   * `level.toWorld(point).y` or `storeyAt(level.storeys, point)`, which are always numbers.
   */
  readonly z?: number;
}

/** Takes only the coordinates, so that a sprite or a vector that the game goes on changing is never kept. */
export function copyPoint({ x, y, z }: Point): Point {
  return pointOf(x, y, z);
}

/** It has no `z` if that is not a number. */
export function pointOf(x: number, y: number, z: number | undefined): Point {
  return Number.isFinite(z) ? { x, y, z } : { x, y };
}

/** The vector of no length. */
export const ZERO: Point = { x: 0, y: 0 };

/** The vector (x, y), or `old` if they differ only by rounding. One who walks straight then keeps one velocity. */
export function vectorLike(old: Point, x: number, y: number): Point {
  return Math.abs(old.x - x) + Math.abs(old.y - y) <= 1e-9 * (Math.abs(x) + Math.abs(y)) ? old : { x, y };
}

/** Heights that differ by less than this are alike, as those of two people on one flight of stairs are. */
const SAME_LEVEL = 1;

/**
 * Returns the distance between two points.
 *
 * Height counts only if both points have a `z`. A difference in height of up to 1 is ignored, so two people on one
 * flight of stairs are as near as they look from above. From 2 it counts in full, so nobody is caught through a
 * ceiling.
 */
export function distance(a: Point, b: Point): number {
  const across = planDistance(a, b);
  return a.z === undefined || b.z === undefined ? across : hypot(across, riseBetween(a.z, b.z));
}

/** As seen from above. */
export function planDistance(a: Point, b: Point): number {
  return hypot(b.x - a.x, b.y - a.y);
}

/** How much of the difference between two heights counts towards a distance. */
export function riseBetween(a: number, b: number): number {
  const rise = Math.abs(b - a);
  return rise <= SAME_LEVEL ? 0 : Math.min(rise, 2 * (rise - SAME_LEVEL));
}

export function isSamePlace(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

/** Returns the facing, in radians, that looks from one point to another. 0 is +x and π/2 is +y. */
export function bearing(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** Returns the point that is `length` cells from `from`, in the direction `angle`. */
export function pointAt(from: Point, angle: number, length: number): Point {
  return pointOf(from.x + cos(angle) * length, from.y + sin(angle) * length, from.z);
}

/** Interpolates between two points: a `share` of 0 gives `from`, and 1 gives `to`. */
export function pointBetween(from: Point, to: Point, share: number): Point {
  const z = from.z === undefined ? undefined : lerp(from.z, to.z ?? from.z, share);
  return pointOf(lerp(from.x, to.x, share), lerp(from.y, to.y, share), z);
}

/** Returns the same direction as an angle from -π to π. */
export function wrapAngle(angle: number): number {
  return Math.abs(angle) <= Math.PI ? angle : angle - FULL_TURN * Math.round(angle / FULL_TURN);
}

/** Turns a facing towards `wanted` the short way round, by at most `limit` radians. */
export function turnTowards(facing: number, wanted: number, limit: number): number {
  return wrapAngle(facing + clamp(wrapAngle(wanted - facing), -limit, limit));
}
