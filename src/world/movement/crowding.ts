// A place that somebody is standing on cannot be walked to. Standing beside them must do, or one would circle for ever.
import { bearing, copyPoint, distance, type Point, pointAt, ZERO } from "../../core/point.js";
import { canWalkStraight } from "../../space/paths/body.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import type { Waypoint } from "../../space/paths/find-path.js";
import { nearsBarredCell } from "../../space/paths/passes.js";
import { canTouch } from "../../space/sight/line-of-sight.js";
import type { Context } from "../context.js";
import type { AgentState } from "../state.js";
import { isOnBeat } from "../time-slicing.js";
import { bodiesNear } from "./spatial-hash.js";

/** How far from a place the crowd round it may reach, in cells. */
const WIDEST_CROWD = 6;
/** In cells: how near two bodies count as touching, and how much nearer to a place one must be to be ahead. */
const MARGIN = 0.25;
/** The ring round a place, in the radii of the one who joins it and of one body with the area of those inside it. */
const RING = { own: 1.2, crowd: 1.4, places: 24 };
/** The places beside a link's end, each as an angle and a distance in radii. */
const LANDINGS = [2.2, 4.4].flatMap((radii) =>
  [0, 4, 2, 6, 1, 3, 5, 7].map((eighth) => [(eighth * Math.PI) / 4, radii]),
);
/** How much further than touching a point on a route may be passed by, in cells. */
const PASSING_ROOM = 0.4;
const TICKS_PER_CUT = 3;
/** A body that brushes a wall slides along it, so a short cut needs room for only this share of its radius. */
const BRUSH = 0.9;
/** The room that a resting hunter needs in a ring before it moves there, as a share of touching. */
const SPARE = 1.25;

export function isCrowdedOut(context: Context, goal: Point): boolean {
  const { agent, engine, neighbours } = context;
  if (neighbours.length === 0) return false;
  const { grid } = engine;
  const gap = distance(agent.position, goal);
  if (gap > WIDEST_CROWD || !touchesSomebodyAhead(context, goal, gap)) return false;
  // The more there are, the wider the ring. Outside it, one goes round the others, unless it is in a passage.
  const crowd = bodiesNear(engine.bodies, goal, nearerThan(gap)).filter(
    ({ agent: other }) => standsWithin(other, goal, gap) && canTouch(grid, agent.position, other.position),
  );
  const { radius } = agent.options;
  if (!crowd.some(({ agent: other }) => distance(other.position, goal) < radius + other.options.radius))
    return false;
  const spread = Math.sqrt(
    crowd.reduce((sum, { agent: { options } }) => sum + options.radius * options.radius, 0),
  );
  if (gap < RING.own * radius + RING.crowd * spread) return true;
  const beside = (side: number): Point =>
    pointAt(agent.position, bearing(agent.position, goal) + (side * Math.PI) / 2, 1);
  return [-1, 1].every((side) => !canWalkStraight(grid, agent.position, beside(side), BODY_RADIUS.min));
}

/**
 * A hunter who is behind others at its prey goes round them, to the nearest gap in the ring inside its own. This gives
 * the direction to go in, "full" if there is no gap, and null if nothing is in the way.
 */
export function wayRound(context: Context, prey: Point, within: number): Point | "full" | null {
  const { agent, engine } = context;
  const { position, options } = agent;
  const gap = distance(position, prey);
  if (gap > WIDEST_CROWD || !touchesSomebodyAhead(context, prey, gap)) return null;
  // One who has come to rest moves only for a gap with room to spare, or it would start and stop.
  const room = agent.path ? BRUSH : SPARE;
  const inner = Math.max(within, gap - 2 * options.radius * BRUSH);
  const crowd = bodiesNear(engine.bodies, prey, gap - MARGIN / 2);
  if (!crowd.some(({ agent: other }) => distance(other.position, prey) < within + other.options.radius))
    return null;
  const from = bearing(prey, position);
  const step = (2 * Math.PI) / RING.places;
  const isFree = (turn: number): boolean => {
    // The places are at fixed angles, so that they stay the same as it moves.
    const place = pointAt(prey, (Math.round(from / step) + turn) * step, inner);
    const isTaken = ({ agent: other }: Context): boolean =>
      distance(other.position, place) < room * (options.radius + other.options.radius);
    return !crowd.some(isTaken) && canWalkStraight(context.grid, prey, place, options.radius * BRUSH);
  };
  if (isFree(0)) return null;
  const ways = [1, -1].flatMap((side) => {
    const way = pointAt(ZERO, from + (side * Math.PI) / 2, 1);
    let turns = 1;
    while (turns <= RING.places / 2 && !isFree(side * turns)) turns++;
    const ahead = { x: position.x + way.x * options.radius, y: position.y + way.y * options.radius };
    if (turns > RING.places / 2 || !canWalkStraight(context.grid, position, ahead, options.radius)) return [];
    // It keeps to the way that it is going, unless that has no gap.
    return {
      way,
      turns: way.x * agent.velocity.x + way.y * agent.velocity.y > options.speed / 2 ? 0 : turns,
    };
  });
  const way = ways.sort((a, b) => a.turns - b.turns).at(0)?.way;
  // It comes to rest instead of turning back.
  return way && way.x * agent.velocity.x + way.y * agent.velocity.y > -options.speed / 2 ? way : "full";
}

/** In a crowd, a corner need not be touched. It has been turned once the way on is open. */
export function canCutCorner(context: Context, corner: Point, next: Waypoint): boolean {
  const { agent, neighbours, strangers } = context;
  return (
    neighbours.length + strangers.length > 0 &&
    next.link === undefined &&
    isOnBeat(context, TICKS_PER_CUT) &&
    distance(agent.position, corner) < WIDEST_CROWD &&
    !nearsBarredCell(context.grid, agent.position, next, agent) &&
    canWalkStraight(
      context.grid,
      agent.position,
      next,
      Math.max(BODY_RADIUS.min, agent.options.radius * BRUSH),
    )
  );
}

/** Whether it is near enough to a point on its route, given that somebody is by that point and has to be walked round. */
export function canPassBy({ agent, engine, neighbours, strangers }: Context, point: Point): boolean {
  const { position, options } = agent;
  const isInTheWay = (at: Point, radius: number): boolean =>
    Math.max(distance(position, point), distance(at, point)) < options.radius + radius + PASSING_ROOM;
  return (
    (neighbours.some((other) => isInTheWay(other.agent.position, other.agent.options.radius)) ||
      strangers.some((other) => isInTheWay(other.position, other.radius))) &&
    canWalkStraight(engine.grid, position, point, BODY_RADIUS.min)
  );
}

/** The far end of a link, or a place beside it if somebody is there. Null if there is no room. */
export function landingAt({ agent, engine: { grid, bodies } }: Context, end: Point): Point | null {
  const { radius } = agent.options;
  const others = bodies.bodies.filter((other) => other.agent !== agent);
  const places = LANDINGS.map(([angle, radii]) => pointAt(end, angle, radii * radius));
  const isFree = (place: Point): boolean =>
    others.every(({ agent: other }) => distance(other.position, place) >= radius + other.options.radius);
  return (
    [copyPoint(end), ...places].find(
      (place, i) =>
        isFree(place) &&
        (i === 0 || (canWalkStraight(grid, end, place, radius) && !nearsBarredCell(grid, end, place, agent))),
    ) ?? null
  );
}

/** Its prey does not count, or it would stop short of that. */
function touchesSomebodyAhead({ agent, neighbours, role }: Context, place: Point, gap: number): boolean {
  for (const { agent: other } of neighbours) {
    const isTouching =
      distance(other.position, agent.position) < other.options.radius + agent.options.radius + MARGIN;
    if (
      isTouching &&
      standsWithin(other, place, nearerThan(gap)) &&
      !role.faction.hunts.includes(other.faction)
    )
      return true;
  }
  return false;
}

/** One who is within this of a place is clearly ahead of one who is `gap` from it. */
function nearerThan(gap: number): number {
  return gap - Math.min(MARGIN, gap / 4);
}

/** One who is only held up has a path, and will make way. */
function standsWithin({ position, path }: AgentState, place: Point, range: number): boolean {
  return path === null && distance(position, place) < range;
}
