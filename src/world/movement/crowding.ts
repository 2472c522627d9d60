// A place that somebody is standing on cannot be walked to. Standing beside them must do, or one would circle for ever.
import { hypot } from "../../core/maths.js";
import { bearing, distance, type Point, pointAt } from "../../core/point.js";
import { isBlocked } from "../../space/grid/cells.js";
import { BODY_RADIUS, canWalkStraight } from "../../space/paths/body.js";
import type { Waypoint } from "../../space/paths/find-path.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import type { Context } from "../context.js";
import type { AgentState } from "../state.js";

/** How far from a place the crowd round it may reach, in cells. */
const WIDEST_CROWD = 6;
/** A colleague slower than this, in cells a second, is not about to make way. */
const STANDING = 0.5;
/** In cells: how near two bodies count as touching, and how much nearer to a place one must be to be ahead. */
const MARGIN = 0.25;

export function isCrowdedOut(context: Context, goal: Point): boolean {
  const { agent, engine, neighbours } = context;
  if (neighbours.length === 0) return false;
  const { grid } = engine;
  const gap = distance(agent.position, goal);
  if (gap > WIDEST_CROWD || !touchesSomebodyAhead(context, goal, gap)) return false;
  // The more there are, the wider the ring. Outside it, one goes round the others, unless it is in a passage.
  const crowd = engine.bodies.bodies.filter(
    (other) => standsWithin(other, goal, gap - MARGIN) && canSee(grid, agent.position, other.position),
  );
  if (gap < 2 * agent.options.radius * (1 + Math.sqrt(crowd.length))) return true;
  return [-1, 1].every((side) =>
    isBlocked(grid, pointAt(agent.position, bearing(agent.position, goal) + (side * Math.PI) / 2, 1)),
  );
}

/** Whether somebody stands on the corner just ahead, and the way on is open from here. */
export function isCornerTaken(context: Context, corner: Point, next: Waypoint): boolean {
  const { agent } = context;
  const gap = distance(agent.position, corner);
  return (
    gap < 2 * (agent.options.radius + MARGIN) &&
    next.link === undefined &&
    touchesSomebodyAhead(context, corner, gap) &&
    // A body that brushes a wall slides along it.
    canWalkStraight(context.grid, agent.position, next, BODY_RADIUS.min)
  );
}

/** Its prey does not count, or it would stop short of that. */
function touchesSomebodyAhead({ agent, neighbours, role }: Context, place: Point, gap: number): boolean {
  for (const other of neighbours) {
    const isTouching =
      distance(other.position, agent.position) < other.options.radius + agent.options.radius + MARGIN;
    if (isTouching && standsWithin(other, place, gap - MARGIN) && !role.faction.hunts.includes(other.faction))
      return true;
  }
  return false;
}

function standsWithin({ position, velocity }: AgentState, place: Point, range: number): boolean {
  return hypot(velocity.x, velocity.y) < STANDING && distance(position, place) < range;
}
