// A cell packed into one small integer, so that actors can pass positions around without allocating objects.
import type { Point } from "../../core/point.js";

export type Square = number;

export const NOWHERE: Square = -1;
/** The longest side of a map whose cells all fit in a square that every engine keeps unboxed. */
export const LONGEST_SIDE = 16_384;

export function squareAt(x: number, y: number): Square {
  return x | (y << 16);
}

export function squareX(square: Square): number {
  return square & 0xffff;
}

export function squareY(square: Square): number {
  return square >> 16;
}

export function squareUnder({ x, y }: Point): Square {
  return squareAt(Math.floor(x), Math.floor(y));
}

export function squareCentre(square: Square): Point {
  return { x: squareX(square) + 0.5, y: squareY(square) + 0.5 };
}
