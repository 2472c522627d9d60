import { atan2, clamp, cos, FULL_TURN, hypot, lerp, sin } from "./maths.js";

/** A place, in cells. Cell (3, 4) has its centre at (3.5, 4.5). */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Takes only x and y, so that a sprite or a vector that the game goes on changing is never kept. */
export function copyPoint({ x, y }: Point): Point {
  return { x, y };
}

export function distance(a: Point, b: Point): number {
  return hypot(b.x - a.x, b.y - a.y);
}

/** The facing that looks from one point to another: 0 is +x and π/2 is +y. */
export function bearing(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

export function pointAt(from: Point, angle: number, length: number): Point {
  return { x: from.x + cos(angle) * length, y: from.y + sin(angle) * length };
}

export function pointBetween(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** The same direction, from -π to π. */
export function wrapAngle(angle: number): number {
  return Math.abs(angle) <= Math.PI ? angle : angle - FULL_TURN * Math.round(angle / FULL_TURN);
}

/** Turns the short way round, by at most `limit`. */
export function turnTowards(facing: number, wanted: number, limit: number): number {
  return wrapAngle(facing + clamp(wrapAngle(wanted - facing), -limit, limit));
}
