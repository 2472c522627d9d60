// Anticipation, the first stage of local avoidance. A body swerves early from those whom it would soon hit, keeps right
// of oncoming walkers, and keeps its distance behind those who go its way. `collisions.ts` then keeps bodies apart.
import { hypot } from "../../core/maths.js";
import { type Point, ZERO } from "../../core/point.js";
import { type Body, distanceTo } from "./body.js";
import type { Vector } from "./half-planes.js";
import { isImpatient } from "./right-of-way.js";

/** A target, or a guard from outside the world, that an agent senses. The game moves it, so it never gives way. */
export interface Stranger {
  readonly position: Point;
  readonly radius: number;
  readonly isPrey: boolean;
}

/** Another body is steered round from this many cells before the two would touch. */
export const LOOK_AHEAD = 1;
/** The gap that it aims to pass by, in cells. */
const ELBOW_ROOM = 0.08;
/** A swerve is spread over at least so many seconds, and takes at most this share of the body's pace. */
const SWERVE = { seconds: 0.15, share: 0.9, ticksHeld: 8 };
/** Two who meet both keep right, unless they are already this far to the other side, as a share of touching. */
const KEEP_RIGHT = 0.35;
/** Each oncoming walker turns this share of its pace to the right, up to a limit. It sorts a two-way crowd into lanes. */
const DRIFT = { each: 0.2, most: 0.6 };
/** The cosines between two headings below which they are opposite, and above which they are alike. */
const HEADINGS = { opposite: -0.5, alike: 0.2 };
/**
 * Behind a walker in its lane, a body matches that one's speed, and makes up the gap within `seconds`. It keeps
 * `leastPace` of its own pace. The `lane` is a share of touching to each side.
 */
const FOLLOWING = { lane: 0.8, seconds: 0.1, leastPace: 0.3 };
/** A leader below `pace` of the body's own is a queue. It stops a `gap` short of anybody in it within a `cone`, a cosine. */
const QUEUE = { pace: 0.15, gap: 0.25, cone: 0.5 };
/** It stands instead of creeping at less than this share of its pace. */
const CREEP = 0.1;

/** Turns `velocity` away from collisions ahead, and never makes it faster. */
export function anticipate(body: Body, velocity: Vector): void {
  const pace = hypot(velocity.x, velocity.y);
  if (pace === 0) return;
  const { agent, strangers, archetype } = body.context;
  const { hunts } = archetype.faction;
  const heading = { x: velocity.x / pace, y: velocity.y / pace };
  const isQueuing = !isImpatient(body.context);
  // Until the step is chosen, its vector holds the swerve.
  const swerve = body.step;
  swerve.x = swerve.y = 0;
  let allowed = pace;
  let drift = 0;
  for (const other of body.neighbours) {
    const dx = other.x - body.x;
    const dy = other.y - body.y;
    const ahead = dx * heading.x + dy * heading.y;
    if (ahead <= 0 || (hunts.length > 0 && hunts.includes(other.context.agent.faction))) continue;
    addSwerve(body, velocity, dx, dy, other.velocity, other.radius, swerve);
    const alike = other.heading.x * heading.x + other.heading.y * heading.y;
    if (alike < HEADINGS.opposite) drift = Math.min(DRIFT.most, drift + DRIFT.each);
    // Each must agree on who is in front, or two could wait for each other.
    else if (alike > HEADINGS.alike && isQueuing && other.heading.x * dx + other.heading.y * dy > 0)
      allowed = Math.min(allowed, paceBehind(body, heading.x, heading.y, pace, other));
  }
  for (const { position, radius, isPrey } of strangers)
    if (!isPrey) addSwerve(body, velocity, position.x - body.x, position.y - body.y, ZERO, radius, swerve);
  if (allowed < CREEP * pace) allowed = 0;
  swerve.x -= heading.y * drift * pace;
  swerve.y += heading.x * drift * pace;

  // One who is held stops swerving, since that may be cancelling its slide along whatever holds it.
  const widest = agent.rightOfWay.heldFor > SWERVE.ticksHeld ? 0 : SWERVE.share * allowed;
  const share = Math.min(1, widest / (hypot(swerve.x, swerve.y) || 1));
  const x = heading.x * allowed + swerve.x * share;
  const y = heading.y * allowed + swerve.y * share;
  const excess = Math.max(1, hypot(x, y) / pace);
  velocity.x = x / excess;
  velocity.y = y / excess;
}

/** How fast it may go in the direction (x, y), given one ahead who wants to go the same way. */
function paceBehind(body: Body, x: number, y: number, pace: number, leader: Body): number {
  const dx = leader.x - body.x;
  const dy = leader.y - body.y;
  const touching = body.radius + leader.radius;
  const away = hypot(dx, dy);
  const speed = Math.max(0, leader.velocity.x * x + leader.velocity.y * y);
  const isQueue = speed < QUEUE.pace * pace;
  const isInFront = isQueue
    ? dx * x + dy * y > QUEUE.cone * away
    : Math.abs(dy * x - dx * y) < FOLLOWING.lane * touching;
  if (!isInFront) return pace;
  const slack = away - touching - (isQueue ? QUEUE.gap : 0);
  return Math.max(isQueue ? 0 : FOLLOWING.leastPace * pace, slack / FOLLOWING.seconds + speed);
}

/** Adds the sideways velocity that would clear another body, at (dx, dy) from this one, by the time of closest approach. */
function addSwerve(
  body: Body,
  velocity: Point,
  dx: number,
  dy: number,
  theirVelocity: Point,
  radius: number,
  swerve: Vector,
): void {
  const vx = velocity.x - theirVelocity.x;
  const vy = velocity.y - theirVelocity.y;
  const closing = dx * vx + dy * vy;
  if (closing <= 0 || dx * velocity.x + dy * velocity.y <= 0) return;
  const touching = body.radius + radius;
  const speed = hypot(vx, vy);
  const toRight = (dy * vx - dx * vy) / speed;
  if (Math.abs(toRight) >= touching + ELBOW_ROOM) return;
  const gap = hypot(dx, dy);
  if (gap > touching + LOOK_AHEAD) return;
  // One who is at the goal or beyond it is not in the way.
  const { walkGoal, walkOptions } = body.context;
  if (!walkOptions.through && distanceTo(body, walkGoal!) < gap + touching / 2) return;

  const isOncoming = velocity.x * theirVelocity.x + velocity.y * theirVelocity.y < 0;
  const side = toRight > (isOncoming ? KEEP_RIGHT * touching : 0) ? -1 : 1;
  const seconds = Math.max(SWERVE.seconds, closing / (speed * speed));
  const push = (side * (touching + ELBOW_ROOM) + toRight) / seconds / speed;
  swerve.x -= vy * push;
  swerve.y += vx * push;
}
