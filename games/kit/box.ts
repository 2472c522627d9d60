import type { Point } from "earshot";

/** A rectangle of the world, in cells. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** All of a grid, or of anything else that has a size in cells. */
export function boundsOf({ width, height }: { readonly width: number; readonly height: number }): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

/** The whole cells that hold some points, and `margin` more all round. */
export function boxRound(points: readonly Point[], margin = 0): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.floor(Math.min(...xs) - margin),
    top: Math.floor(Math.min(...ys) - margin),
    right: Math.ceil(Math.max(...xs) + margin),
    bottom: Math.ceil(Math.max(...ys) + margin),
  };
}

export function grow({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** The whole cells that two boxes share, or null. */
export function overlap(a: Box, b: Box): Box | null {
  const left = Math.floor(Math.max(a.left, b.left));
  const top = Math.floor(Math.max(a.top, b.top));
  const right = Math.ceil(Math.min(a.right, b.right));
  const bottom = Math.ceil(Math.min(a.bottom, b.bottom));
  return left < right && top < bottom ? { left, top, right, bottom } : null;
}

export function intersects(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function contains({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}
