// A place that somebody is standing on cannot be walked to. Standing beside them must do, or one would circle for ever.
import { hypot } from "../../core/maths.js";
import { bearing, distance, type Point, pointAt } from "../../core/point.js";
import { isBlocked } from "../../space/grid/cells.js";
import { BODY_RADIUS, canWalkStraight } from "../../space/paths/body.js";
import type { Waypoint } from "../../space/paths/find-path.js";
import type { MoverContext } from "./context.js";
import type { Mover } from "./mover.js";
import { bodiesNear } from "./neighbours.js";

/** How far from a place the crowd round it may reach, in cells. */
const WIDEST_CROWD = 6;
/** A colleague slower than this, in cells a second, is not about to make way. */
const STANDING = 0.5;
/** In cells: how near two bodies count as touching, and how much nearer to a place one must be to be ahead. */
const MARGIN = 0.25;

export function isCrowdedOut(context: MoverContext, goal: Point): boolean {
  const { grid, body, team } = context;
  const gap = distance(body.position, goal);
  if (gap > WIDEST_CROWD || !touchesSomebodyAhead(context, goal, gap)) return false;
  // The more there are, the wider the ring. Outside it, one goes round the others, unless it is in a passage.
  const crowd = team.afoot.bodies.filter((other) => standsWithin(other, goal, gap - MARGIN));
  if (gap < 2 * body.options.radius * (1 + Math.sqrt(crowd.length))) return true;
  return [-1, 1].every((side) =>
    isBlocked(grid, pointAt(body.position, bearing(body.position, goal) + (side * Math.PI) / 2, 1)),
  );
}

/** Whether somebody stands on the corner just ahead, and the way on is open from here. */
export function isCornerTaken(context: MoverContext, corner: Point, next: Waypoint): boolean {
  const { grid, body } = context;
  const gap = distance(body.position, corner);
  return (
    gap < 2 * (body.options.radius + MARGIN) &&
    next.link === undefined &&
    touchesSomebodyAhead(context, corner, gap) &&
    // A body that brushes a wall slides along it.
    canWalkStraight(grid, body.position, next, BODY_RADIUS.min)
  );
}

function touchesSomebodyAhead({ body, team }: MoverContext, place: Point, gap: number): boolean {
  for (const other of bodiesNear(team.afoot, body.position)) {
    const isTouching =
      distance(other.position, body.position) < other.options.radius + body.options.radius + MARGIN;
    if (isTouching && standsWithin(other, place, gap - MARGIN)) return true;
  }
  return false;
}

function standsWithin({ position, velocity }: Mover, place: Point, range: number): boolean {
  return hypot(velocity.x, velocity.y) < STANDING && distance(position, place) < range;
}
