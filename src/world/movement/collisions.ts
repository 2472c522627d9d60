// Position-based constraints, the second stage of local avoidance. Bodies take their steps one at a time, each inside
// the half-planes that keep it off walls and off the others, so no step brings two closer than `SQUEEZE` of touching.
//
// They go in order of right of way, with priority inheritance and backtracking (PIBT: Okumura, Machida, Défago and
// Tamura, 2019). A body first asks whoever is in its way to move. That one moves next, and may ask others in turn.
// The first then takes as much of its step as has been made free.
import { clamp, hypot } from "../../core/maths.js";
import { distance, type Point, pointAt, ZERO } from "../../core/point.js";
import { cellAt } from "../../space/grid/cells.js";
import { canWalkStraight, moveBody } from "../../space/paths/body.js";
import { BODY_RADIUS, ROUNDING } from "../../space/paths/body-radius.js";
import { nearestPointOf, obstaclesNear } from "../../space/paths/obstacles.js";
import { mayCross } from "../../space/paths/passes.js";
import type { Context } from "../context.js";
import { addHalfPlane, type HalfPlanes, solve, type Vector } from "./half-planes.js";
import { giveWay, isYielding } from "./right-of-way.js";

/** One body's move in one tick, in cells. Its `x` and `y` are the step that it means to take, and then the one it took. */
export interface Step extends Vector {
  readonly wanted: Vector;
  longest: number;
  rank: number;
  stage: "waiting" | "asking" | "taken";
  /** Where the others must take it to be: where it started, until the step is taken. */
  at: Point;
}

/** The share of touching that a body may squeeze to, to get out of another's way or to reach a stranger. */
const SQUEEZE = 0.81;
/** The share to which it may pass an oncoming one, or push. What is left lets the other slip round a corner. */
const BRUSH = 0.88;
/** One who is in the way is left to walk on if its heading leads away this directly, as a cosine. */
const LEAVING = 0.3;
/** One who gives less than this share of the room that was asked for is cornered. */
const CORNERED = 0.05;
/** One who cannot get clear tries for this many times the room that was asked for, since it slides along the others. */
const EFFORT = 3;
/** One who is yielding backs off by this share of the pusher's step more than it must, or a long chain would stall. */
const RETREAT = 0.5;
/** The most bodies in one chain of requests. It bounds the depth of the call stack. */
const LONGEST_CHAIN = 100;
/** In cells: goals this near each other are one place, and a wall this near is in the way. */
const SAME_PLACE = 1;
const FEELER = 0.5;
const AXES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

export function createStep(at: Point): Step {
  return { x: 0, y: 0, wanted: { x: 0, y: 0 }, longest: 0, rank: 0, stage: "taken", at };
}

export function resolveCollisions(crowded: Context[]): void {
  crowded.sort((a, b) => a.step.rank - b.step.rank);
  for (const context of crowded) if (context.step.stage === "waiting") advance(context, null, context, 0);
}

/** Nobody swerves or is pushed into a cell for which it has no pass. */
export function takeStep({ step, agent, engine: { grid } }: Context): void {
  step.stage = "taken";
  const to = moveBody(grid, agent.position, step, agent.options.radius);
  if (!grid.restrictions || mayCross(grid, cellAt(grid, agent.position), cellAt(grid, to), agent))
    step.at = to;
}

function advance(context: Context, pusher: Context | null, first: Context, depth: number): void {
  const { agent, step } = context;
  step.stage = "asking";
  constrain(context, pusher, false);
  let hasAsked = false;
  for (const other of context.neighbours) {
    if (other.step.stage === "asking" || overlapOf(context, other) < ROUNDING) continue;
    hasAsked = true;
    if (other.step.stage === "waiting" && depth < LONGEST_CHAIN)
      advance(other, pusher || shouldPush(context, other) ? context : null, first, depth + 1);
  }
  if (hasAsked) constrain(context, pusher, true);
  // It stops for a tick before it goes back, or a packed crowd would rattle.
  if (dot(step, agent.velocity) < 0) step.x = step.y = 0;
  if (pusher) answerPush(context, pusher, first);
  takeStep(context);
}

/** How far one body's step would take it into another. Two who are squeezed already need only get no closer. */
function overlapOf({ agent, step }: Context, other: Context): number {
  const { at } = other.step;
  const touching = agent.options.radius + other.agent.options.radius;
  const gap = hypot(agent.position.x + step.x - at.x, agent.position.y + step.y - at.y);
  return gap > touching ? 0 : clamp(distance(agent.position, at), SQUEEZE * touching, touching) - gap;
}

/** A body queues behind one who is walking away from it, or who has got to the place that both were going to. */
function shouldPush(context: Context, other: Context): boolean {
  const { wanted, at } = other.step;
  const towards = offset(context.agent.position, at);
  const gap = hypot(towards.x, towards.y);
  if (gap < SQUEEZE * (context.agent.options.radius + other.agent.options.radius) - ROUNDING) return true;
  return (
    dot(wanted, towards) <= LEAVING * hypot(wanted.x, wanted.y) * gap && !hasArrivedFirst(context, other)
  );
}

export function hasArrivedFirst({ walkGoal }: Context, other: Context): boolean {
  return (
    !other.desiredVelocity &&
    !!walkGoal &&
    !!other.walkGoal &&
    distance(other.walkGoal, walkGoal) < SAME_PLACE
  );
}

/** Sets the step to the nearest to the wanted one that is allowed. Standing still always is. */
function constrain(context: Context, pusher: Context | null, heedsWaiting: boolean): void {
  const { agent, step, engine } = context;
  const { halfPlanes: planes } = engine;
  const { position } = agent;
  const { radius } = agent.options;
  const keepOff = (x: number, y: number, least: number): void => {
    const dx = position.x - x;
    const dy = position.y - y;
    const gap = hypot(dx, dy);
    if (gap > 0 && gap - least < step.longest)
      addHalfPlane(planes, dx / gap, dy / gap, Math.min(0, least - gap));
  };
  planes.length = 0;
  const walls = obstaclesNear(engine.grid, position, radius + step.longest).map((box) =>
    nearestPointOf(box, position),
  );
  for (const wall of walls)
    if (!walls.some((other) => hides(other, wall, position))) keepOff(wall.x, wall.y, radius);
  for (const { position: at, radius: size } of context.strangers)
    keepOff(at.x, at.y, SQUEEZE * (radius + size));
  for (const { agent: other, step: theirs } of context.neighbours) {
    if (theirs.stage === "waiting" && !heedsWaiting) continue;
    const share =
      theirs.stage === "asking" ? SQUEEZE : pusher || dot(theirs.wanted, step.wanted) < 0 ? BRUSH : 1;
    keepOff(theirs.at.x, theirs.at.y, share * (radius + other.options.radius));
  }
  const isSolved = pusher ? escape(context, pusher, planes) : solve(planes, step.wanted, step.longest, step);
  if (!isSolved) step.x = step.y = 0;
}

/** Whether a wall's point is on or behind the half-plane of a nearer one. A body would snag on such a seam. */
function hides(nearer: Point, wall: Point, from: Point): boolean {
  const normal = offset(from, nearer);
  return distance(from, nearer) < distance(from, wall) && dot(offset(nearer, wall), normal) >= 0;
}

/** Steps clear of where the pusher means to be, or else as far from there as it can. */
function escape(context: Context, pusher: Context, planes: HalfPlanes): boolean {
  const { agent, step } = context;
  const x = agent.position.x - pusher.agent.position.x - pusher.step.x;
  const y = agent.position.y - pusher.agent.position.y - pusher.step.y;
  const gap = hypot(x, y);
  // Of several on one spot, each leaves in a direction of its own.
  const away = gap > 0 ? { x: x / gap, y: y / gap } : pointAt(ZERO, agent.serial, 1);
  const needed = overlapOf(pusher, context);
  addHalfPlane(planes, away.x, away.y, needed);
  let { wanted } = step;
  if (!context.desiredVelocity) wanted = aside(away, pusher.step);
  else if (isYielding(context))
    wanted = { x: away.x * needed + pusher.step.x * RETREAT, y: away.y * needed + pusher.step.y * RETREAT };
  if (solve(planes, wanted, step.longest, step)) return true;
  planes.length -= 3;
  const way = wayBack(context, away, pusher.step);
  return solve(planes, { x: way.x * needed * EFFORT, y: way.y * needed * EFFORT }, step.longest, step);
}

/** One who is standing steps to the side, and is not driven along in front of the pusher. */
function aside(away: Point, push: Point): Point {
  const side = away.y * push.x - away.x * push.y < 0 ? -1 : 1;
  return { x: -push.y * side, y: push.x * side };
}

/** Away from the pusher and ahead of it. If a wall is there, as at the bend of a corridor, it is along the open side. */
function wayBack(
  { agent: { position, options }, engine: { grid } }: Context,
  away: Point,
  push: Point,
): Point {
  const length = hypot(push.x, push.y) || 1;
  const way = { x: away.x + push.x / length, y: away.y + push.y / length };
  const reach = options.radius + FEELER;
  const isOpen = ({ x, y }: Point): boolean =>
    canWalkStraight(
      grid,
      position,
      { x: position.x + x * reach, y: position.y + y * reach },
      BODY_RADIUS.min,
    );
  const [straight, ...sides] = AXES.toSorted((a, b) => dot(b, way) - dot(a, way)).slice(0, -1);
  return isOpen(straight) ? way : (sides.find(isOpen) ?? way);
}

/** A walker who was made to go backwards, or could not, has lost or is about to win the right of way. */
function answerPush(context: Context, pusher: Context, first: Context): void {
  const { agent, step, desiredVelocity: desired } = context;
  if (!desired || dot(desired, step) > ROUNDING) return;
  const towards = offset(agent.position, pusher.agent.position);
  const given = -dot(step, towards) / hypot(towards.x, towards.y);
  const asked = Math.min(step.longest, overlapOf(pusher, context));
  const isOpposed = dot(first.desiredVelocity ?? ZERO, desired) < 0;
  giveWay(context, first, isOpposed, dot(desired, towards) > 0 && given < CORNERED * asked);
}

function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}
