// Steering: desired velocities become steps, and, unless the game is doing it, steps become positions.
import { atan2, clamp, cos, hypot, lerp } from "../../core/maths.js";
import { distance, type Point, turnTowards, ZERO } from "../../core/point.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import type { Context } from "../context.js";
import type { AgentState } from "../state.js";
import { anticipate } from "./avoidance.js";
import { resolveCollisions, takeStep } from "./collisions.js";
import { isYielding, loseTurn, rankOf, watchForDeadlock } from "./right-of-way.js";
import { sidestep, watchProgress } from "./stuck.js";

/** The share of its pace that a body keeps while turning right round, instead of walking backwards. */
const TURNING_PACE = 0.25;
/** The share that it keeps while backing away from what it is looking at. */
const BACKWARD_PACE = 0.6;
/** It is turning back while the cosine between its facing and its way is under this. */
const TURNING_BACK = -0.5;
/** Two bodies are crowded if they are within this many cells of touching after a step each. */
const CROWDED = 0.05;

export function move(active: readonly Context[], bodies: readonly Context[]): void {
  // All steer by where the others were, and only then move.
  for (const context of active) planStep(context, turnAndStride(context));
  const crowded: Context[] = [];
  for (const context of bodies) {
    const { step } = context;
    const isNearOthers = isCrowded(context);
    step.rank = rankOf(context, isNearOthers);
    if (isNearOthers) crowded.push(context);
    else takeStep(context);
  }
  resolveCollisions(crowded);
  for (const context of bodies) {
    const { agent, step } = context;
    agent.velocity = agent.wedgedAt
      ? wayOut(agent, agent.wedgedAt)
      : { x: step.x / TICK_SECONDS, y: step.y / TICK_SECONDS };
    if (!context.desiredVelocity) agent.path = null;
    if (!agent.isDriven) agent.position = step.at;
    watchForDeadlock(context, hypot(step.x, step.y));
    watchProgress(context);
  }
}

function turnAndStride(context: Context): Point {
  const { agent, desiredVelocity: desired, gaze } = context;
  const heading = desired && hypot(desired.x, desired.y) > 0 ? atan2(desired.y, desired.x) : agent.facing;
  agent.facing = turnTowards(agent.facing, gaze ?? heading, agent.options.turnSpeed * TICK_SECONDS);
  if (!desired) return ZERO;
  const ahead = heading === agent.facing ? 1 : cos(heading - agent.facing);
  // Or one who walks up and down a corridor would keep the others out of it for ever.
  if (gaze === null && ahead < TURNING_BACK) loseTurn(context);
  const share =
    gaze === null ? clamp(0.75 + ahead / 2, TURNING_PACE, 1) : Math.min(1, lerp(1, BACKWARD_PACE, -ahead));
  return sidestep(agent.progress, { x: desired.x * share, y: desired.y * share });
}

function planStep(context: Context, stride: Point): void {
  const { agent, step } = context;
  const { wanted } = step;
  const isWaiting = isYielding(context);
  wanted.x = isWaiting ? 0 : stride.x;
  wanted.y = isWaiting ? 0 : stride.y;
  if (context.neighbours.length + context.strangers.length > 0) anticipate(context, wanted);
  step.x = wanted.x *= TICK_SECONDS;
  step.y = wanted.y *= TICK_SECONDS;
  // One who is on a link's first rung cannot be pushed off it.
  step.longest = Math.max(
    hypot(step.x, step.y),
    isClimbing(context) ? 0 : agent.options.speed * TICK_SECONDS,
  );
  step.stage = "waiting";
  step.at = agent.position;
}

function isClimbing({ agent, time }: Context): boolean {
  return agent.climb?.lastAt === time;
}

function isCrowded({ agent: { position, options }, step, neighbours, strangers }: Context): boolean {
  const reach = options.radius + step.longest + CROWDED;
  for (const { agent, step: theirs } of neighbours)
    if (distance(position, agent.position) < reach + agent.options.radius + theirs.longest) return true;
  for (const stranger of strangers)
    if (distance(position, stranger.position) < reach + stranger.radius) return true;
  return false;
}

function wayOut({ position, options }: AgentState, from: Point): Point {
  const pace = options.speed / (distance(from, position) || 1);
  return { x: (position.x - from.x) * pace, y: (position.y - from.y) * pace };
}
