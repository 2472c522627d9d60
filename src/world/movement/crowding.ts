// A place that somebody is standing on cannot be walked to. Standing beside them must do, or one would circle for ever.
import { bearing, distance, type Point, pointAt, ZERO } from "../../core/point.js";
import { canWalkStraight, walkOver } from "../../space/paths/body.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import { canTouch } from "../../space/sight/line-of-sight.js";
import type { Context } from "../context.js";
import { type Body, distanceTo, gapBetween, isAtRest } from "./body.js";
import { bodiesNear } from "./spatial-hash.js";

/** How far from a place the crowd round it may reach, in cells. */
export const WIDEST_CROWD = 6;
/** In cells: how near two bodies count as touching, and how much nearer to a place one must be to be ahead. */
const MARGIN = 0.25;
/** The ring round a place, in the radii of the one who joins it and of one body with the area of those inside it. */
const RING = { own: 1.2, crowd: 1.4, places: 24 };
/** One who nears a place at over this share of its speed has not been stopped by the crowd. */
const GAINING = 0.25;
/** A body that brushes a wall slides along it, so a short cut needs room for only this share of its radius. */
const BRUSH = 0.9;
/** The room that a resting hunter needs in a ring before it moves there, as a share of touching. */
const SPARE = 1.25;

export function brushingRadius(radius: number): number {
  return Math.max(BODY_RADIUS.min, radius * BRUSH);
}

export function isCrowdedOut(context: Context, goal: Point): boolean {
  const { agent, engine, body } = context;
  if (body.neighbours.length === 0) return false;
  const { grid } = engine;
  const gap = distance(agent.position, goal);
  if (gap > WIDEST_CROWD) return false;
  // While it is still getting nearer, there is a gap in the crowd. It stops short only of somebody on the very place.
  const { x, y } = agent.velocity;
  const gain = (x * (goal.x - body.x) + y * (goal.y - body.y)) / gap;
  const isAtRing = (other: Body): boolean => gap < RING.own * body.radius + RING.crowd * other.radius;
  if (gain > GAINING * agent.options.speed && !body.neighbours.some(isAtRing)) return false;
  if (!touchesSomebodyAhead(context, goal, gap)) return false;
  // The more there are, the wider the ring. Outside it, one goes round the others, unless it is in a passage.
  const crowd = bodiesNear(engine.bodies, goal, nearerThan(gap)).filter(
    (other) => standsWithin(other, goal, gap) && canTouch(grid, agent.position, other.context.agent.position),
  );
  const { radius } = agent.options;
  if (!crowd.some((other) => distanceTo(other, goal) < radius + other.radius)) return false;
  const spread = Math.sqrt(crowd.reduce((sum, other) => sum + other.radius * other.radius, 0));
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
  if (!crowd.some((other) => distanceTo(other, prey) < within + other.radius)) return null;
  const from = bearing(prey, position);
  const step = (2 * Math.PI) / RING.places;
  const isFree = (turn: number): boolean => {
    // The places are at fixed angles, so that they stay the same as it moves.
    const place = pointAt(prey, (Math.round(from / step) + turn) * step, inner);
    const isTaken = (other: Body): boolean =>
      distanceTo(other, place) < room * (options.radius + other.radius);
    return !crowd.some(isTaken) && canWalkStraight(context.grid, prey, place, brushingRadius(options.radius));
  };
  if (isFree(0)) return null;
  // Only a place near the prey is worth going right round for.
  const mostTurns = inner < within + 2 * options.radius ? RING.places / 2 : RING.places / 4;
  const ways = [1, -1].flatMap((side) => {
    const way = pointAt(ZERO, from + (side * Math.PI) / 2, 1);
    let turns = 1;
    while (turns <= mostTurns && !isFree(side * turns)) turns++;
    const ahead = walkOver(engine.grid, position, way.x * options.radius, way.y * options.radius);
    if (turns > mostTurns || !canWalkStraight(context.grid, position, ahead, options.radius)) return [];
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

/** Its prey does not count, or it would stop short of that. */
function touchesSomebodyAhead({ body, archetype }: Context, place: Point, gap: number): boolean {
  return body.neighbours.some(
    (other) =>
      gapBetween(body, other) < body.radius + other.radius + MARGIN &&
      standsWithin(other, place, nearerThan(gap)) &&
      !archetype.faction.hunts.includes(other.context.agent.faction),
  );
}

/** One who is within this of a place is clearly ahead of one who is `gap` from it. */
function nearerThan(gap: number): number {
  return gap - Math.min(MARGIN, gap / 4);
}

/** One who is only held up has a path, and will make way. */
function standsWithin(body: Body, place: Point, range: number): boolean {
  return isAtRest(body) && distanceTo(body, place) < range;
}
