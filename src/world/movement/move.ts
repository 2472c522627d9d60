// Steering: desired velocities become velocities, and, unless the game is doing it, velocities become positions.
import { atan2, clamp, cos, hypot, lerp } from "../../core/maths.js";
import { distance, type Point, turnTowards } from "../../core/point.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import { BODY_RADIUS, moveBody } from "../../space/paths/body.js";
import type { Context } from "../context.js";
import type { Engine } from "../engine.js";
import type { AgentState } from "../state.js";
import { keepApart, type Neighbour } from "./avoidance.js";
import { sidestep, watchProgress } from "./stuck.js";

/** The share of its pace that a body keeps while turning right round, instead of walking backwards. */
const TURNING_PACE = 0.25;
/** The share that it keeps while backing away from what it is looking at. */
const BACKWARD_PACE = 0.6;
const STANDING: Point = { x: 0, y: 0 };
/** A target is stepped round as if it were standing still. */
const STRANGER = {
  id: "",
  faction: "",
  velocity: STANDING,
  serial: -1,
  options: { radius: BODY_RADIUS.default },
};

export function move({ grid }: Engine, active: readonly Context[]): void {
  // All steer by where the others were, and only then move, so that their order gives no advantage.
  const velocities = active.map((context) => {
    const { agent, role, strangers } = context;
    const stride = turnAndStride(context);
    if (!role.has.body) return STANDING;
    let near: readonly Neighbour[] = context.neighbours;
    if (strangers.length > 0) near = [...near, ...strangers.map((position) => ({ position, ...STRANGER }))];
    return keepApart(agent, stride, near, role.faction.hunts);
  });
  active.forEach((context, i) => {
    const { agent, role } = context;
    if (!role.has.body) return;
    agent.velocity = agent.wedgedAt ? wayOut(agent, agent.wedgedAt) : velocities[i];
    if (!context.desiredVelocity) agent.path = null;
    if (!agent.isDriven) {
      const shift = { x: agent.velocity.x * TICK_SECONDS, y: agent.velocity.y * TICK_SECONDS };
      agent.position = moveBody(grid, agent.position, shift, agent.options.radius);
    }
    watchProgress(context);
  });
}

function turnAndStride({ agent, desiredVelocity: desired, gaze }: Context): Point {
  const heading = desired && hypot(desired.x, desired.y) > 0 ? atan2(desired.y, desired.x) : agent.facing;
  agent.facing = turnTowards(agent.facing, gaze ?? heading, agent.options.turnSpeed * TICK_SECONDS);
  if (!desired) return STANDING;
  const ahead = heading === agent.facing ? 1 : cos(heading - agent.facing);
  const share =
    gaze === null ? clamp(0.75 + ahead / 2, TURNING_PACE, 1) : Math.min(1, lerp(1, BACKWARD_PACE, -ahead));
  return sidestep(agent.progress, { x: desired.x * share, y: desired.y * share });
}

function wayOut({ position, options }: AgentState, from: Point): Point {
  const pace = options.speed / (distance(from, position) || 1);
  return { x: (position.x - from.x) * pace, y: (position.y - from.y) * pace };
}
