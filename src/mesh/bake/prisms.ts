// Upright boxes, for doors, zones and other things that have a size.
import { hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import type { Prism } from "../../space/layered/bake.js";

/** The box of least area round some points. One of its sides lies along an edge of their convex hull. */
export function prismRound(points: readonly Point[]): Prism {
  const bottom = points.reduce((least, { z }) => Math.min(least, z!), Infinity);
  const top = points.reduce((most, { z }) => Math.max(most, z!), -Infinity);
  const hull = convexHull(points);
  const boxAlong = (cos: number, sin: number): Prism => {
    const [along, halfLength] = middleAndHalf(hull.map(({ x, y }) => x * cos + y * sin));
    const [across, halfWidth] = middleAndHalf(hull.map(({ x, y }) => y * cos - x * sin));
    const [x, y] = [along * cos - across * sin, along * sin + across * cos];
    return halfLength >= halfWidth
      ? { x, y, cos, sin, halfLength, halfWidth, bottom, top }
      : { x, y, cos: -sin, sin: cos, halfLength: halfWidth, halfWidth: halfLength, bottom, top };
  };
  return hull.reduce(
    (best, from, i) => {
      const to = hull[(i + 1) % hull.length];
      const length = hypot(to.x - from.x, to.y - from.y);
      const box = length > 0 ? boxAlong((to.x - from.x) / length, (to.y - from.y) / length) : best;
      return box.halfLength * box.halfWidth < best.halfLength * best.halfWidth ? box : best;
    },
    boxAlong(1, 0),
  );
}

/** Andrew's monotone chain. */
function convexHull(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const turnsLeft = (a: Point, b: Point, c: Point): boolean =>
    (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
  return [sorted, sorted.toReversed()].flatMap((list) => {
    const chain: Point[] = [];
    for (const point of list) {
      while (chain.length > 1 && !turnsLeft(chain.at(-2)!, chain.at(-1)!, point)) chain.pop();
      chain.push(point);
    }
    return chain.length > 1 ? chain.slice(0, -1) : chain;
  });
}

function middleAndHalf(values: readonly number[]): [number, number] {
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  return [(low + high) / 2, (high - low) / 2];
}

/** A place in a box's own axes: along its length, and across it. */
export function withinPrism(
  { x, y, cos, sin }: Prism,
  atX: number,
  atY: number,
): { along: number; across: number } {
  return { along: (atX - x) * cos + (atY - y) * sin, across: (atY - y) * cos - (atX - x) * sin };
}

/** Whether a place on the plan is in the box, or within `margin` of it on both of its axes. */
export function isOverPrism(prism: Prism, x: number, y: number, margin: number): boolean {
  const { along, across } = withinPrism(prism, x, y);
  return Math.abs(along) <= prism.halfLength + margin && Math.abs(across) <= prism.halfWidth + margin;
}
