// Position-based constraints, the second stage of local avoidance. Bodies take their steps one at a time, each inside
// the half-planes that keep it off walls and off the others, so no step brings two closer than `SQUEEZE` of touching.
//
// They go in order of right of way, with priority inheritance and backtracking (PIBT: Okumura, Machida, Défago and
// Tamura, 2019). A body first asks whoever is in its way to move. That one moves next, and may ask others in turn.
// The first then takes as much of its step as has been made free.
import { clamp, hypot } from "../../core/maths.js";
import { distance, type Point, pointAt, ZERO } from "../../core/point.js";
import { cellAt } from "../../space/grid/cells.js";
import { isSweepClear, moveBody, walkOver } from "../../space/paths/body.js";
import { BODY_RADIUS, ROUNDING } from "../../space/paths/body-radius.js";
import { nearestPointOf, obstaclesNear } from "../../space/paths/obstacles.js";
import { mayCross, stopsFrom } from "../../space/paths/passes.js";
import { type Body, gapBetween } from "./body.js";
import { addHalfPlane, type HalfPlanes, solve } from "./half-planes.js";
import { giveWay, isRattling, isYielding } from "./right-of-way.js";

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
/**
 * The half-planes of a gap that is exactly a body's width would close its mouth, so they are set back by this many
 * cells. `moveBody` still keeps the body off the walls.
 */
const TIGHT_FIT = 0.005;
const AXES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

/**
 * Returns how near an agent comes to the centre of a target that it chases. That is 81% of touching, or 0.49 cells with
 * the default radii. It goes no deeper into a wider target. Test for a catch at the sum of the two radii.
 */
export function closestApproach(targetRadius: number, radius: number): number {
  const squeezed = Math.min(targetRadius, BODY_RADIUS.default);
  return SQUEEZE * (squeezed + radius) + (targetRadius - squeezed);
}

export function resolveCollisions(crowded: Body[]): void {
  crowded.sort((a, b) => a.rank - b.rank);
  for (const body of crowded) if (body.stage === "waiting") advance(body, null, body, 0);
}

/** Whether it is nearer to a neighbour than any step could have brought it, as when both were placed on one spot. */
export function isOverlapping(body: Body): boolean {
  for (const other of body.neighbours) if (isTooNear(body, other)) return true;
  return false;
}

function isTooNear(body: Body, other: Body): boolean {
  return gapBetween(body, other) < SQUEEZE * (body.radius + other.radius) - ROUNDING;
}

/** Nobody swerves or is pushed into a cell for which it has no pass. */
export function takeStep(body: Body): void {
  const { step, radius } = body;
  const { agent, engine } = body.context;
  const { grid } = engine;
  const from = agent.position;
  body.stage = "taken";
  const isInTheOpen = body.room > radius + body.longest;
  if ((isInTheOpen && step.x === 0 && step.y === 0) || agent.climb?.ride) return;
  const to = isInTheOpen ? walkOver(grid, from, step.x, step.y) : moveBody(grid, from, step, radius);
  if (grid.restrictions && !mayCross(grid, cellAt(grid, from), cellAt(grid, to), agent)) {
    step.x = step.y = 0;
    return;
  }
  body.x = to.x;
  body.y = to.y;
  if (!agent.isDriven) agent.position = to;
}

function advance(body: Body, pusher: Body | null, first: Body, depth: number): void {
  const { step } = body;
  body.stage = "asking";
  constrain(body, pusher, false);
  let hasAsked = false;
  for (const other of body.neighbours) {
    if (overlapOf(body, other) < ROUNDING || other.stage === "asking") continue;
    hasAsked = true;
    if (other.stage === "waiting" && depth < LONGEST_CHAIN)
      advance(other, pusher || shouldPush(body, other) ? body : null, first, depth + 1);
  }
  if (hasAsked) constrain(body, pusher, true);
  if (isRattling(body)) step.x = step.y = 0;
  if (pusher) answerPush(body, pusher, first);
  takeStep(body);
}

/** How far one body's step would take it into another. Two who are squeezed already need only get no closer. */
function overlapOf({ x, y, radius, step }: Body, other: Body): number {
  const touching = radius + other.radius;
  const dx = x - other.x;
  const dy = y - other.y;
  const gap = hypot(dx + step.x, dy + step.y);
  return gap > touching ? 0 : clamp(hypot(dx, dy), SQUEEZE * touching, touching) - gap;
}

/** A body queues behind one who is walking away from it, or who has got to the place that both were going to. */
function shouldPush(body: Body, other: Body): boolean {
  if (isTooNear(body, other)) return true;
  const { wanted } = other;
  const dx = other.x - body.x;
  const dy = other.y - body.y;
  const isLeaving = wanted.x * dx + wanted.y * dy > LEAVING * hypot(wanted.x, wanted.y) * hypot(dx, dy);
  return !isLeaving && !hasArrivedFirst(body, other);
}

export function hasArrivedFirst({ context: { walkGoal } }: Body, { context: other }: Body): boolean {
  return (
    !other.desiredVelocity &&
    !!walkGoal &&
    !!other.walkGoal &&
    distance(other.walkGoal, walkGoal) < SAME_PLACE
  );
}

/** Sets the step to the nearest to the wanted one that is allowed. Standing still always is. */
function constrain(body: Body, pusher: Body | null, heedsWaiting: boolean): void {
  const { context, radius, wanted, step, longest } = body;
  const planes = context.engine.halfPlanes;
  planes.length = 0;
  if (body.room <= radius + longest) keepOffWalls(planes, body);
  for (const { position, radius: size } of context.strangers)
    keepOff(planes, body, position.x, position.y, closestApproach(size, radius));
  for (const other of body.neighbours) {
    if (other.stage === "waiting" && !heedsWaiting) continue;
    const share = other.stage === "asking" ? SQUEEZE : pusher || dot(other.wanted, wanted) < 0 ? BRUSH : 1;
    keepOff(planes, body, other.x, other.y, share * (radius + other.radius));
  }
  const isSolved = pusher ? escape(body, pusher, planes) : solve(planes, wanted, longest, step);
  if (!isSolved) step.x = step.y = 0;
}

/** Adds the half-plane that keeps a body at `least` from (x, y), if one step could bring it that near. */
function keepOff(planes: HalfPlanes, body: Body, x: number, y: number, least: number): void {
  const dx = body.x - x;
  const dy = body.y - y;
  const gap = hypot(dx, dy);
  if (gap - least < body.longest && gap > 0)
    addHalfPlane(planes, dx / gap, dy / gap, Math.min(0, least - gap));
}

function keepOffWalls(planes: HalfPlanes, body: Body): void {
  const { agent, engine } = body.context;
  const { position } = agent;
  const { grid } = engine;
  const boxes = obstaclesNear(grid, position, body.radius + body.longest, stopsFrom(grid, position, agent));
  if (boxes.length === 0) return;
  const walls = boxes.map((box) => nearestPointOf(box, position));
  for (const wall of walls) {
    if (walls.some((other) => hides(other, wall, position))) continue;
    const isTight = walls.some(
      (other) =>
        Math.abs(distance(other, wall) - 2 * body.radius) < TIGHT_FIT &&
        dot(offset(position, other), offset(position, wall)) < 0,
    );
    keepOff(planes, body, wall.x, wall.y, body.radius - (isTight ? TIGHT_FIT : 0));
  }
}

/** Whether a wall's point is on or behind the half-plane of a nearer one. A body would snag on such a seam. */
function hides(nearer: Point, wall: Point, from: Point): boolean {
  const normal = offset(from, nearer);
  return distance(from, nearer) < distance(from, wall) && dot(offset(nearer, wall), normal) >= 0;
}

/** Steps clear of where the pusher means to be, or else as far from there as it can. */
function escape(body: Body, pusher: Body, planes: HalfPlanes): boolean {
  const { context, step, longest } = body;
  const push = pusher.step;
  const x = body.x - pusher.x - push.x;
  const y = body.y - pusher.y - push.y;
  const gap = hypot(x, y);
  // Of several on one spot, each leaves in a direction of its own.
  const away = gap > 0 ? { x: x / gap, y: y / gap } : pointAt(ZERO, context.agent.serial, 1);
  const needed = overlapOf(pusher, body);
  addHalfPlane(planes, away.x, away.y, needed);
  let { wanted } = body;
  if (!context.desiredVelocity) wanted = aside(away, push);
  else if (isYielding(context))
    wanted = { x: away.x * needed + push.x * RETREAT, y: away.y * needed + push.y * RETREAT };
  if (solve(planes, wanted, longest, step)) return true;
  planes.length -= 3;
  const way = wayBack(body, away, push);
  return solve(planes, { x: way.x * needed * EFFORT, y: way.y * needed * EFFORT }, longest, step);
}

/** One who is standing steps to the side, and is not driven along in front of the pusher. */
function aside(away: Point, push: Point): Point {
  const side = away.y * push.x - away.x * push.y < 0 ? -1 : 1;
  return { x: -push.y * side, y: push.x * side };
}

/** Away from the pusher and ahead of it. If a wall is there, as at the bend of a corridor, it is along the open side. */
function wayBack({ context, radius, room }: Body, away: Point, push: Point): Point {
  const { position } = context.agent;
  const { grid } = context.engine;
  const length = hypot(push.x, push.y) || 1;
  const way = { x: away.x + push.x / length, y: away.y + push.y / length };
  const reach = radius + FEELER;
  if (room >= reach + BODY_RADIUS.min) return way;
  const isOpen = ({ x, y }: Point): boolean =>
    isSweepClear(
      grid,
      position,
      walkOver(grid, position, x * reach, y * reach),
      BODY_RADIUS.min,
      stopsFrom(grid, position, context.agent),
    );
  const [straight, ...sides] = AXES.toSorted((a, b) => dot(b, way) - dot(a, way)).slice(0, -1);
  return isOpen(straight) ? way : (sides.find(isOpen) ?? way);
}

/** A walker who was made to go backwards, or could not, has lost or is about to win the right of way. */
function answerPush(body: Body, pusher: Body, first: Body): void {
  const { step, heading } = body;
  const desired = body.context.desiredVelocity;
  if (!desired || dot(desired, step) > ROUNDING) return;
  const towards = { x: pusher.x - body.x, y: pusher.y - body.y };
  const given = -dot(step, towards) / hypot(towards.x, towards.y);
  const asked = Math.min(body.longest, overlapOf(pusher, body));
  const isOpposed = dot(first.heading, heading) < 0;
  giveWay(body.context, first, isOpposed, dot(heading, towards) > 0 && given < CORNERED * asked);
}

function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}
