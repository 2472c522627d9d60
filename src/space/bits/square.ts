// A cell packed into one small integer, so that actors can pass positions around without allocating objects.
import type { Point } from "../../core/point.js";

/**
 * A cell's column and row, packed into one integer so that horde rules allocate no objects. Make one with `squareAt` or
 * `squareUnder`.
 */
export type Square = number;

/** The `Square` that means "no cell". An actor's methods accept it: `approach(NOWHERE)` returns false. */
export const NOWHERE: Square = -1;
/** The longest side of a map whose cells all fit in a square that every engine keeps unboxed. */
export const LONGEST_SIDE = 16_384;

/** Packs a cell's column and row, both whole numbers, into a `Square`. */
export function squareAt(x: number, y: number): Square {
  return x | (y << 16);
}

/** Returns the column of a `Square`. */
export function squareX(square: Square): number {
  return square & 0xffff;
}

/** Returns the row of a `Square`. */
export function squareY(square: Square): number {
  return square >> 16;
}

/** Returns the `Square` of the cell that contains a point. */
export function squareUnder({ x, y }: Point): Square {
  return squareAt(Math.floor(x), Math.floor(y));
}

/** Returns the point at the centre of a `Square`. */
export function squareCentre(square: Square): Point {
  return { x: squareX(square) + 0.5, y: squareY(square) + 0.5 };
}
