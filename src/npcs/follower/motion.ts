// Judging how somebody moves from where they are seen on successive ticks.
import { hypot } from "../../core/maths.js";
import { planDistance, type Point, pointBetween, ZERO } from "../../core/point.js";
import { isUnbroken, TICK_SECONDS } from "../../core/stepper.js";

/** The weight of one tick's movement in the estimate. */
const BLEND = 0.2;
/** A longer step in one tick, in cells, is a link or a teleport. */
const LONGEST_STEP = 1;

/** The velocity of somebody who is at `now`, and was at `old.position` at the time `then`. */
export function estimateVelocity(
  old: { readonly position: Point; readonly velocity: Point },
  then: number,
  now: Point,
  time: number,
): Point {
  const { position, velocity } = old;
  if (!isUnbroken(then, time) || planDistance(position, now) > LONGEST_STEP) return ZERO;
  const step = { x: (now.x - position.x) / TICK_SECONDS, y: (now.y - position.y) / TICK_SECONDS };
  return pointBetween(velocity, step, BLEND);
}

export function speedOf({ x, y }: Point): number {
  return hypot(x, y);
}

/** How far a place is ahead of somebody who heads along a vector, and how far it is to one side of that line. */
export function offsetFrom(from: Point, heading: Point, place: Point): { ahead: number; aside: number } {
  const [dx, dy, length] = [place.x - from.x, place.y - from.y, speedOf(heading) || 1];
  return {
    ahead: (dx * heading.x + dy * heading.y) / length,
    aside: Math.abs(dx * heading.y - dy * heading.x) / length,
  };
}
