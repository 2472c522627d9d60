// Steering: desired velocities become steps, and, unless the game is doing it, steps become positions.
import { clamp, cos, hypot, lerp } from "../../core/maths.js";
import { planDistance, type Point, turnTowards, vectorLike, ZERO } from "../../core/point.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import { nearsBarredCell } from "../../space/paths/passes.js";
import type { Context } from "../context.js";
import type { AgentState } from "../state.js";
import { anticipate } from "./avoidance.js";
import { type Body, distanceTo, gapBetween, setHeading } from "./body.js";
import { ride } from "./climbing.js";
import { isOverlapping, resolveCollisions, takeStep } from "./collisions.js";
import { dropPausedSearch } from "./long-search.js";
import { isYielding, loseTurn, noteWay, rankOf, watchForDeadlock } from "./right-of-way.js";
import { refreshNeighbours, type SpatialHash } from "./spatial-hash.js";
import { sidestep, watchProgress } from "./stuck.js";

/** The share of its pace that a body keeps while turning right round, instead of walking backwards. */
const TURNING_PACE = 0.25;
/** The share that it keeps while backing away from what it is looking at. */
const BACKWARD_PACE = 0.6;
/** It is turning back while the cosine between its facing and its way is under this. */
const TURNING_BACK = -0.5;
/** Two bodies are crowded if they are within this many cells of touching after a step each. */
const CROWDED = 0.05;

export function move(active: readonly Context[], hash: SpatialHash): void {
  const { bodies } = hash;
  for (const context of active) {
    if (context.agent.climb?.ride) ride(context);
    intendStep(context, turn(context));
  }
  refreshNeighbours(hash);
  // All steer by where the others were, and only then move.
  const crowded: Body[] = [];
  for (const body of bodies) if (steer(body)) crowded.push(body);
  resolveCollisions(crowded);
  for (const body of bodies) finishStep(body);
}

/** Turns an agent to face its gaze or its way, and returns the share of its desired pace that it can keep meanwhile. */
function turn(context: Context): number {
  const { agent, body, desiredVelocity: desired, gaze } = context;
  setHeading(body, desired ?? ZERO);
  const heading = body.heading.x === 0 && body.heading.y === 0 ? agent.facing : body.angle;
  if (agent.facing !== (gaze ?? heading))
    agent.facing = turnTowards(agent.facing, gaze ?? heading, agent.options.turnSpeed * TICK_SECONDS);
  if (!desired) return 0;
  if (heading === agent.facing) return 1;
  const ahead = cos(heading - agent.facing);
  if (gaze !== null) return Math.min(1, lerp(1, BACKWARD_PACE, -ahead));
  // Or one who walks up and down a corridor would keep the others out of it for ever.
  if (ahead < TURNING_BACK) loseTurn(context);
  return clamp(0.75 + ahead / 2, TURNING_PACE, 1);
}

/** Until `steer` has run, `wanted` is a velocity. */
function intendStep(context: Context, share: number): void {
  const { agent, body, time } = context;
  const { wanted, velocity } = body;
  const { x, y } = share === 0 || isYielding(context) ? ZERO : context.desiredVelocity!;
  wanted.x = x * share;
  wanted.y = y * share;
  sidestep(agent.progress, wanted);
  velocity.x = agent.velocity.x;
  velocity.y = agent.velocity.y;
  // One who is on a link's first rung cannot be pushed off it.
  const pushedPace = agent.climb?.lastAt === time ? 0 : agent.options.speed;
  body.longest = Math.max(hypot(wanted.x, wanted.y), pushedPace) * TICK_SECONDS;
  body.stage = "waiting";
}

/** Chooses a body's step and its rank, and says whether it must take its turn among others. */
function steer(body: Body): boolean {
  const { context, wanted, step } = body;
  const isAlone = body.neighbours.length + context.strangers.length === 0;
  if (!isAlone) anticipate(body, wanted);
  step.x = wanted.x *= TICK_SECONDS;
  step.y = wanted.y *= TICK_SECONDS;
  // One who stands has nothing to do unless it is asked to move.
  const isCrowded =
    !isAlone &&
    (step.x === 0 && step.y === 0 ? isOverlapping(body) : isNearOthers(body) || isNearBarredCell(body));
  body.rank = rankOf(body, isCrowded);
  return isCrowded;
}

function isNearOthers(body: Body): boolean {
  const { radius, longest, neighbours, context } = body;
  const reach = radius + longest + CROWDED;
  for (const other of neighbours)
    if (gapBetween(body, other) < reach + other.radius + other.longest) return true;
  for (const { position, radius: size } of context.strangers)
    if (distanceTo(body, position) < reach + size) return true;
  return false;
}

/** `moveBody` does not slide a body along a cell that it has no pass for, so a swerve towards one must be constrained. */
function isNearBarredCell({ x, y, step, context: { agent, engine } }: Body): boolean {
  const { grid } = engine;
  return (
    grid.restrictions !== null &&
    nearsBarredCell(grid, agent.position, { x: x + step.x, y: y + step.y }, agent)
  );
}

function finishStep(body: Body): void {
  if (body.stage === "waiting") takeStep(body);
  const { context, step } = body;
  const { agent } = context;
  agent.velocity = agent.wedgedAt
    ? wayOut(agent, agent.wedgedAt)
    : vectorLike(agent.velocity, step.x / TICK_SECONDS, step.y / TICK_SECONDS);
  if (!context.desiredVelocity) agent.path = agent.search = null;
  if (!agent.search) dropPausedSearch(context);
  noteWay(body);
  watchForDeadlock(body);
  watchProgress(body);
}

function wayOut({ position, options }: AgentState, from: Point): Point {
  const pace = options.speed / (planDistance(from, position) || 1);
  return { x: (position.x - from.x) * pace, y: (position.y - from.y) * pace };
}
