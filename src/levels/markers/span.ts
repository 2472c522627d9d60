import type { Point } from "../../core/point.js";

/** A stretch of one axis, in cells. */
export interface Span {
  readonly min: number;
  readonly max: number;
}

export function spansOf(points: readonly Point[]): Record<"x" | "y", Span> {
  const along = (axis: "x" | "y"): Span => ({
    min: points.reduce((least, point) => Math.min(least, point[axis]), Infinity),
    max: points.reduce((most, point) => Math.max(most, point[axis]), -Infinity),
  });
  return { x: along("x"), y: along("y") };
}

export function middleOf({ min, max }: Span): number {
  return (min + max) / 2;
}

/** The first cell whose centre is not before `at`. */
export function firstCentreFrom(at: number): number {
  // Adding 0 turns -0 into 0.
  return Math.ceil(at - 0.5) + 0;
}

/** The cells whose centres are in the span. One that is too thin to hold a centre takes the cell at its middle. */
export function coveredBy(span: Span): { first: number; count: number } {
  const first = firstCentreFrom(span.min);
  const count = firstCentreFrom(span.max) - first;
  return count > 0 ? { first, count } : { first: Math.floor(middleOf(span)), count: 1 };
}
