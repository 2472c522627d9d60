import { checkPoints } from "../../core/checks.js";
import { InputError, quotePoint } from "../../core/input-error.js";
import { copyPoint, distance, planDistance, type Point, pointBetween } from "../../core/point.js";
import { isBlocked, pointOn } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { canWalkStraight, moveBody, walkOverTo } from "./body.js";
import { findPath, type Waypoint } from "./find-path.js";
import { hasOrders, ordersOf, readOrders, type RouteStop, type StopOrders } from "./route-stop.js";
import { type SmoothOptions, smoothPath, tollAlong } from "./smooth-path.js";
import { checkWalker } from "./walker.js";

/** The distance between a route's points, in cells. */
const SPACING = 0.5;
/** The longest tangent, in cells. It keeps a long corridor straight, with a turn at each end. */
const LONGEST_TANGENT = 4;
/** Shares of the full tangent, tried in turn until a curve fits. */
const SLACKS = [1, 0.6, 0.3];

/** One point of the loop that `splineRoute` returns. */
export interface RoutePoint extends Waypoint, StopOrders {
  /** Set on the points that the route was asked to pass through. Only these have orders. */
  readonly isStop?: true;
}

/**
 * Returns a smooth closed loop through some stops, as points about half a cell apart. A curve that would touch a wall
 * or swing into costlier cells is tightened, or left straight. A stop that is too near a wall is moved clear. A leg
 * that cannot be walked throws an `InputError`.
 */
export function splineRoute(
  grid: Grid,
  stops: readonly (Point | RouteStop)[],
  options: SmoothOptions = {},
): RoutePoint[] {
  checkPoints("route", stops);
  checkWalker(options, []);
  const orders = stops.map((stop, i) => readOrders(`route[${i}]`, stop));
  const corners = withoutRepeats(
    stops.flatMap((from, i) => leg(grid, from, orders[i], stops[(i + 1) % stops.length], options)),
  );
  const at = (i: number): RoutePoint => corners[(i + corners.length) % corners.length];
  return corners.flatMap((from, i) => {
    const to = at(i + 1);
    if (to.link !== undefined) return [from];
    const steps = Math.max(1, Math.round(distance(from, to) / SPACING));
    const shares = Array.from({ length: steps - 1 }, (_, step) => (step + 1) / steps);
    const before = from.link === undefined ? at(i - 1) : from;
    const after = at(i + 2).link === undefined ? at(i + 2) : to;
    for (const slack of SLACKS) {
      const curve = overFloor(
        grid,
        from,
        shares.map((share) => pointOnCurve([before, from, to, after], slack, share)),
      );
      if (fits(grid, [from, ...curve, to], options)) return [from, ...curve];
    }
    return [
      from,
      ...overFloor(
        grid,
        from,
        shares.map((share) => pointBetween(from, to, share)),
      ),
    ];
  });
}

/** Gives each point of a walk the height of the floor that the walk is then on. */
function overFloor(grid: Grid, start: Point, points: readonly Point[]): Point[] {
  let last = start;
  return points.map((point) => (last = walkOverTo(grid, last, point)));
}

/** The corners from one stop up to, but without, the next. */
function leg(grid: Grid, from: Point, orders: StopOrders, to: Point, options: SmoothOptions): RoutePoint[] {
  const { status, points } = findPath(grid, from, to, options);
  if (status !== "found") {
    throw new InputError(
      `The route cannot be walked from ${quotePoint(from)} to ${quotePoint(to)}. ` +
        "Move its points out of walls, into one area, and off the far side of locked doors, one-way links, narrow gaps and whatever needs a pass.",
    );
  }
  const [start, end] = [from, to].map((stop) =>
    isBlocked(grid, stop) ? pointOn(grid, stop) : moveBody(grid, stop, { x: 0, y: 0 }, options.radius),
  );
  return [
    Object.assign(copyPoint(start), { isStop: true as const }, orders),
    ...smoothPath(grid, [start, ...points, end], options).slice(1, -1),
  ];
}

/** Merges neighbours in a loop that are in one place, since there is no heading between them. */
function withoutRepeats(loop: readonly RoutePoint[]): RoutePoint[] {
  const kept: RoutePoint[] = [];
  for (const point of loop) {
    const isRepeat = kept.length > 0 && canMerge(kept.at(-1)!, point);
    kept.push(isRepeat ? merge(kept.pop()!, point) : point);
  }
  if (kept.length > 1 && canMerge(kept.at(-1)!, kept[0])) kept[0] = merge(kept.pop()!, kept[0]);
  return kept;
}

/** Two stops in one place stay apart if each has orders, as for a look to the left and then to the right. */
function canMerge(first: RoutePoint, second: RoutePoint): boolean {
  return distance(first, second) === 0 && !(hasOrders(first) && hasOrders(second));
}

/** Not by spreading: V8 gives each such copy a shape of its own, which slows everything that takes a point. */
function merge(first: RoutePoint, second: RoutePoint): RoutePoint {
  const link = second.link ?? first.link;
  const isStop = second.isStop ?? first.isStop;
  const point = link === undefined ? copyPoint(second) : Object.assign(copyPoint(second), { link });
  return isStop ? Object.assign(point, { isStop }, ordersOf(first), ordersOf(second)) : point;
}

/** Whether a curve is clear of walls, and on ground that is no dearer than the straight line's. */
function fits(grid: Grid, curve: readonly Point[], options: SmoothOptions): boolean {
  let [toll, length] = [0, 0];
  for (let i = 1; i < curve.length; i++) {
    if (!canWalkStraight(grid, curve[i - 1], curve[i], options.radius)) return false;
    toll += tollAlong(grid, curve[i - 1], curve[i], options);
    length += distance(curve[i - 1], curve[i]);
  }
  const [from, to] = [curve[0], curve.at(-1)!];
  return toll / length < tollAlong(grid, from, to, options) / distance(from, to) + 1e-9;
}

/** A cubic Hermite curve between the middle two of four corners. Its tangents halve the turn at each end. */
function pointOnCurve([before, from, to, after]: readonly Point[], slack: number, t: number): Point {
  const reach = (slack * Math.min(distance(from, to), LONGEST_TANGENT)) / 2;
  const [entering, along, leaving] = [heading(before, from), heading(from, to), heading(to, after)];
  const blend = (axis: "x" | "y"): number =>
    from[axis] +
    (to[axis] - from[axis]) * t * t * (3 - 2 * t) +
    (entering[axis] + along[axis]) * reach * t * (1 - t) * (1 - t) -
    (along[axis] + leaving[axis]) * reach * t * t * (1 - t);
  return { x: blend("x"), y: blend("y") };
}

function heading(from: Point, to: Point): Point {
  const length = planDistance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}
