// In a crowd, the points along a way need not be touched: a corner, a point on a route, or the far end of a link.
import { copyPoint, distance, type Point, pointAt } from "../../core/point.js";
import { canWalkStraight, walkOverTo } from "../../space/paths/body.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import type { Waypoint } from "../../space/paths/find-path.js";
import { nearsBarredCell } from "../../space/paths/passes.js";
import type { Context } from "../context.js";
import { isOnBeat } from "../time-slicing.js";
import { distanceTo } from "./body.js";
import { brushingRadius, WIDEST_CROWD } from "./crowding.js";

/** The places beside a link's end, each as an angle and a distance in radii. */
const LANDINGS = [2.2, 4.4].flatMap((radii) =>
  [0, 4, 2, 6, 1, 3, 5, 7].map((eighth) => [(eighth * Math.PI) / 4, radii]),
);
/** How much further than touching a point on a route may be passed by, in cells. */
const PASSING_ROOM = 0.4;
const TICKS_PER_CUT = 3;

/** In a crowd, a corner need not be touched. It has been turned once the way on is open. */
export function canCutCorner(context: Context, corner: Point, next: Waypoint): boolean {
  const { agent, body, strangers } = context;
  return (
    body.neighbours.length + strangers.length > 0 &&
    next.link === undefined &&
    isOnBeat(context, TICKS_PER_CUT) &&
    distance(agent.position, corner) < WIDEST_CROWD &&
    !nearsBarredCell(context.grid, agent.position, next, agent) &&
    canWalkStraight(context.grid, agent.position, next, brushingRadius(agent.options.radius))
  );
}

/** Whether it is near enough to a point on its route, given that somebody is by that point and has to be walked round. */
export function canPassBy({ agent, engine, body, strangers }: Context, point: Point): boolean {
  const { position, options } = agent;
  const isInTheWay = (at: Point, radius: number): boolean =>
    Math.max(distance(position, point), distance(at, point)) < options.radius + radius + PASSING_ROOM;
  return (
    (body.neighbours.some((other) => isInTheWay(other.context.agent.position, other.radius)) ||
      strangers.some((other) => isInTheWay(other.position, other.radius))) &&
    canWalkStraight(engine.grid, position, point, BODY_RADIUS.min)
  );
}

/** The far end of a link, or a place beside it if somebody is there. Null if there is no room. */
export function landingAt({ agent, engine: { grid, bodies } }: Context, end: Point): Point | null {
  const { radius } = agent.options;
  const others = bodies.bodies.filter((other) => other.context.agent !== agent);
  const places = LANDINGS.map(([angle, radii]) => walkOverTo(grid, end, pointAt(end, angle, radii * radius)));
  const isFree = (place: Point): boolean =>
    others.every((other) => distanceTo(other, place) >= radius + other.radius);
  return (
    [copyPoint(end), ...places].find(
      (place, i) =>
        isFree(place) &&
        (i === 0 || (canWalkStraight(grid, end, place, radius) && !nearsBarredCell(grid, end, place, agent))),
    ) ?? null
  );
}
