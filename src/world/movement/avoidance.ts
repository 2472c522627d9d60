// Anticipation, the first stage of local avoidance. A body swerves early from those whom it would soon hit, keeps right
// of oncoming walkers, and keeps its distance behind those who go its way. `collisions.ts` then keeps bodies apart.
import { hypot } from "../../core/maths.js";
import { distance, type Point, ZERO } from "../../core/point.js";
import type { Context } from "../context.js";
import type { AgentState } from "../state.js";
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
export function anticipate(context: Context, velocity: Vector): void {
  const { agent, neighbours, strangers, role } = context;
  const pace = hypot(velocity.x, velocity.y);
  if (pace === 0) return;
  const heading = { x: velocity.x / pace, y: velocity.y / pace };
  const swerve = { x: 0, y: 0 };
  let allowed = pace;
  let drift = 0;
  for (const { agent: other, desiredVelocity: theirs } of neighbours) {
    const ahead =
      (other.position.x - agent.position.x) * heading.x + (other.position.y - agent.position.y) * heading.y;
    if (ahead <= 0 || role.faction.hunts.includes(other.faction)) continue;
    addSwerve(context, velocity, other.position, other.velocity, other.options.radius, swerve);
    if (!theirs) continue;
    const alike = (theirs.x * heading.x + theirs.y * heading.y) / (hypot(theirs.x, theirs.y) || 1);
    if (alike < HEADINGS.opposite) drift = Math.min(DRIFT.most, drift + DRIFT.each);
    else if (alike > HEADINGS.alike)
      allowed = Math.min(allowed, paceBehind(agent, heading, pace, other, theirs));
  }
  for (const { position, radius, isPrey } of strangers)
    if (!isPrey) addSwerve(context, velocity, position, ZERO, radius, swerve);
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

/** How fast it may go, given one ahead who wants to go the same way. */
function paceBehind(
  agent: AgentState,
  heading: Point,
  pace: number,
  leader: AgentState,
  theirs: Point,
): number {
  const dx = leader.position.x - agent.position.x;
  const dy = leader.position.y - agent.position.y;
  // Each must agree on who is in front, or two could wait for each other.
  if (theirs.x * dx + theirs.y * dy <= 0 || isImpatient(agent)) return pace;
  const touching = agent.options.radius + leader.options.radius;
  const away = hypot(dx, dy);
  const speed = Math.max(0, leader.velocity.x * heading.x + leader.velocity.y * heading.y);
  const isQueue = speed < QUEUE.pace * pace;
  const isInFront = isQueue
    ? dx * heading.x + dy * heading.y > QUEUE.cone * away
    : Math.abs(dy * heading.x - dx * heading.y) < FOLLOWING.lane * touching;
  if (!isInFront) return pace;
  const slack = away - touching - (isQueue ? QUEUE.gap : 0);
  return Math.max(isQueue ? 0 : FOLLOWING.leastPace * pace, slack / FOLLOWING.seconds + speed);
}

/** Adds the sideways velocity that would clear another body by the time of closest approach. */
function addSwerve(
  { agent, walkGoal, walkOptions }: Context,
  velocity: Point,
  position: Point,
  theirVelocity: Point,
  radius: number,
  swerve: Vector,
): void {
  const dx = position.x - agent.position.x;
  const dy = position.y - agent.position.y;
  const vx = velocity.x - theirVelocity.x;
  const vy = velocity.y - theirVelocity.y;
  const closing = dx * vx + dy * vy;
  if (closing <= 0 || dx * velocity.x + dy * velocity.y <= 0) return;
  const touching = agent.options.radius + radius;
  const speed = hypot(vx, vy);
  const toRight = (dy * vx - dx * vy) / speed;
  if (Math.abs(toRight) >= touching + ELBOW_ROOM) return;
  const gap = hypot(dx, dy);
  if (gap > touching + LOOK_AHEAD) return;
  // One who is at the goal or beyond it is not in the way.
  if (!walkOptions.through && distance(agent.position, walkGoal!) < gap + touching / 2) return;

  const isOncoming = velocity.x * theirVelocity.x + velocity.y * theirVelocity.y < 0;
  const side = toRight > (isOncoming ? KEEP_RIGHT * touching : 0) ? -1 : 1;
  const seconds = Math.max(SWERVE.seconds, closing / (speed * speed));
  const push = (side * (touching + ELBOW_ROOM) + toRight) / seconds / speed;
  swerve.x -= vy * push;
  swerve.y += vx * push;
}
