import { checkNumber, checkPoint, checkPoints } from "../../core/checks.js";
import { copyPoint, planDistance, type Point } from "../../core/point.js";
import { isBlocked, pointOn } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { moveBody } from "./body.js";
import { BODY_RADIUS, checkRadius } from "./body-radius.js";
import type { Waypoint } from "./find-path.js";

/** A body on its way along a path, as plain data. */
export interface Follower {
  position: Point;
  readonly points: readonly Waypoint[];
  /** The index of the point that it is heading for. */
  next: number;
  readonly radius: number;
}

/** Near enough to a point to count as on it, in cells. */
const ON_THE_SPOT = 1e-6;

/** Creates a body that `stepFollower` moves along a path. It is plain data. */
export function createFollower(
  position: Point,
  points: readonly Waypoint[],
  radius = BODY_RADIUS.default,
): Follower {
  checkPoint("position", position);
  checkPoints("points", points);
  checkRadius(radius);
  return { position: copyPoint(position), points: [...points], next: 0, radius };
}

/**
 * Moves a follower `stride` cells along its path, round as many corners as that takes, and stops exactly on the last
 * point. It crosses links at once. It opens no door, so it returns "blocked" until the game calls `setDoor`.
 */
export function stepFollower(
  grid: Grid,
  follower: Follower,
  stride: number,
): "walking" | "arrived" | "blocked" {
  checkNumber("stride", stride, 0);
  for (; follower.next < follower.points.length; follower.next++) {
    const from = follower.position;
    const to = follower.points[follower.next];
    const gap = planDistance(from, to);
    if (to.link !== undefined && follower.next > 0) {
      if (isBlocked(grid, to)) return "blocked";
    } else if (gap > ON_THE_SPOT) {
      const step = Math.min(stride, gap);
      const shift = { x: ((to.x - from.x) * step) / gap, y: ((to.y - from.y) * step) / gap };
      follower.position = moveBody(grid, from, shift, follower.radius);
      const left = planDistance(follower.position, to);
      if (left > ON_THE_SPOT) return step > ON_THE_SPOT && gap - left < step / 100 ? "blocked" : "walking";
      stride -= step;
    }
    follower.position = pointOn(grid, to);
  }
  return "arrived";
}
