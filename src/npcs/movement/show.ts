// What the game is shown of a body. It gets copies, which are replaced and never changed.
import { type Clock, tickShare } from "../../core/clock.js";
import { copyPoint, type Point, pointBetween, wrapAngle } from "../../core/point.js";
import type { Waypoint } from "../../space/paths/find-path.js";
import type { Motion } from "./mover.js";

/** Where to draw it, between its last two ticks. */
export function showPose(view: { position: Point; facing: number }, motion: Motion, clock: Clock): void {
  const { before, position, facing, isDriven } = motion;
  const share = tickShare(clock);
  view.position = pointBetween(before.position, position, isDriven ? 1 : share);
  view.facing = wrapAngle(before.facing + wrapAngle(facing - before.facing) * share);
}

/** That, and where it wants to go. */
export function showMotion(
  view: { position: Point; facing: number; velocity: Point },
  motion: Motion,
  clock: Clock,
): void {
  const { velocity } = motion;
  showPose(view, motion, clock);
  if (view.velocity === velocity || !isSamePoint(view.velocity, velocity))
    view.velocity = copyPoint(velocity);
}

/** The corners that it has yet to turn. */
export function pathAhead({ trip }: Motion): Waypoint[] {
  return trip ? trip.points.slice(trip.next).map(copyWaypoint) : [];
}

export function isPathAhead(path: readonly Waypoint[], { trip }: Motion): boolean {
  if (path.length !== (trip ? Math.max(0, trip.points.length - trip.next) : 0)) return false;
  for (let i = 0; i < path.length; i++) if (!isSamePoint(path[i], trip!.points[trip!.next + i])) return false;
  return true;
}

function isSamePoint(a: Point, b: Point): boolean {
  return Object.is(a.x, b.x) && Object.is(a.y, b.y);
}

function copyWaypoint({ x, y, link }: Waypoint): Waypoint {
  return link === undefined ? { x, y } : { x, y, link };
}
