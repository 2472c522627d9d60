import { checkList, checkPoint } from "../core/checks.js";
import { InputError } from "../core/input-error.js";
import { copyPoint, distance, type Point, pointBetween } from "../core/point.js";
import { BODY_RADIUS, canWalkStraight, moveBody } from "./body.js";
import { isBlocked } from "./cells.js";
import { findPath, type Waypoint } from "./find-path.js";
import type { Grid } from "./grid.js";
import { type SmoothOptions, smoothPath } from "./smooth-path.js";

/** The distance between a route's points, in cells. */
const SPACING = 0.5;

export interface RoutePoint extends Waypoint {
  /** Set on the points that the route was asked to pass through. */
  readonly isStop?: true;
}

/**
 * A closed loop through every stop, as close-set points: shortest paths between the stops, smoothed,
 * then curved by a spline wherever the curve keeps the body clear of walls.
 */
export function splineRoute(grid: Grid, stops: readonly Point[], options: SmoothOptions = {}): RoutePoint[] {
  checkList("route", stops);
  stops.forEach((stop, i) => checkPoint(`route[${i}]`, stop));
  const { radius = BODY_RADIUS.default, ...walker } = options;
  const clearOfWalls = (stop: Point): Point =>
    isBlocked(grid, stop) ? copyPoint(stop) : moveBody(grid, stop, { x: 0, y: 0 }, radius);

  const corners = stops.flatMap((from, i): RoutePoint[] => {
    const to = stops[(i + 1) % stops.length];
    const { status, points } = findPath(grid, from, to, walker);
    if (status !== "found") {
      throw new InputError(
        `The route cannot be walked from (${from.x}, ${from.y}) to (${to.x}, ${to.y}). ` +
          "Move its points out of walls, into one area, and off the far side of locked doors.",
      );
    }
    if (stops.length > 1 && distance(from, to) === 0) return [];
    const leg = smoothPath(grid, [clearOfWalls(from), ...points, clearOfWalls(to)], options);
    return [{ ...leg[0], isStop: true }, ...leg.slice(1, -1)];
  });

  const at = (i: number): RoutePoint => corners[(i + corners.length) % corners.length];
  return corners.flatMap((from, i) => {
    const to = at(i + 1);
    if (to.link !== undefined) return [from];
    const steps = Math.max(1, Math.round(distance(from, to) / SPACING));
    const shares = Array.from({ length: steps - 1 }, (_, step) => (step + 1) / steps);
    const before = from.link === undefined ? at(i - 1) : from;
    const after = at(i + 2).link === undefined ? at(i + 2) : to;
    const curve = [from, ...shares.map((share) => pointOnCurve(before, from, to, after, share))];
    const isClear = curve.every((point, j) => canWalkStraight(grid, point, curve[j + 1] ?? to, radius));
    return isClear ? curve : [from, ...shares.map((share) => pointBetween(from, to, share))];
  });
}

/** The longest tangent, in cells. It keeps a long corridor straight, with a turn at each end. */
const LONGEST_TANGENT = 4;

/** A cubic Hermite curve whose tangents halve the corner at each end. */
function pointOnCurve(before: Point, from: Point, to: Point, after: Point, t: number): Point {
  const reach = Math.min(distance(from, to), LONGEST_TANGENT) / 2;
  const [entering, along, leaving] = [heading(before, from), heading(from, to), heading(to, after)];
  const blend = (axis: "x" | "y"): number =>
    from[axis] +
    (to[axis] - from[axis]) * t * t * (3 - 2 * t) +
    (entering[axis] + along[axis]) * reach * t * (1 - t) * (1 - t) -
    (along[axis] + leaving[axis]) * reach * t * t * (1 - t);
  return { x: blend("x"), y: blend("y") };
}

function heading(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}
