// Local avoidance. Bodies keep out of each other's way softly: they queue, swerve and shoulder past, so none can wedge another.
import { clamp, hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import type { AgentState } from "../state.js";

/** Another body is steered round from this many cells before the two would touch. */
const ELBOW_ROOM = 0.6;
/** How fast two who overlap wholly are pushed apart, in cells a second. */
const PUSH = 2.5;
/** The shares of its pace that a body gives up when queuing, and puts into swerving, at the most. */
const BRAKE = 0.9;
const SWERVE = 0.8;
/** How nearly dead ahead, as a cosine, a senior and a junior colleague must be for a body to queue behind them. */
const BEHIND = { senior: -0.25, junior: 0.75 };

export type Neighbour = Pick<AgentState, "id" | "faction" | "position" | "velocity" | "serial"> & {
  readonly options: { readonly radius: number };
};

/** The velocity nearest to `desired` that keeps clear of the others, and is no faster than the body can go. It does not steer round its `prey`. */
export function keepApart(
  body: AgentState,
  desired: Point,
  others: readonly Neighbour[],
  prey: readonly string[],
): Point {
  if (others.length === 0) return desired;
  const pace = hypot(desired.x, desired.y);
  const aheadX = pace > 0 ? desired.x / pace : 0;
  const aheadY = pace > 0 ? desired.y / pace : 0;
  let forward = 1;
  let swerve = 0;
  let pushX = 0;
  let pushY = 0;

  for (const other of others) {
    const touching = body.options.radius + other.options.radius;
    const dx = other.position.x - body.position.x;
    if (Math.abs(dx) > touching + ELBOW_ROOM) continue;
    const dy = other.position.y - body.position.y;
    const gap = hypot(dx, dy);
    const nearness = clamp(1 - (gap - touching) / ELBOW_ROOM, 0, 1);
    if (nearness === 0) continue;

    const inFront = dx * aheadX + dy * aheadY;
    const toRight = dy * aheadX - dx * aheadY;
    const isSameWay = other.velocity.x * aheadX + other.velocity.y * aheadY > pace / 4;
    // Of two who are level, as when they meet at a door, the later arrival drops back.
    const isSenior = other.serial === body.serial ? other.id < body.id : other.serial < body.serial;
    const isBehind = inFront > gap * (isSenior ? BEHIND.senior : BEHIND.junior);
    const isInTheWay = Math.abs(toRight) < touching && !prey.includes(other.faction);
    if (pace > 0 && isSameWay && isBehind && isInTheWay) forward = Math.min(forward, 1 - nearness * BRAKE);
    else if (inFront > 0 && isInTheWay) swerve += (toRight > touching / 8 ? -1 : 1) * nearness;

    const overlap = Math.max(0, 1 - gap / touching) * PUSH;
    pushX -= (gap > 0 ? dx / gap : isSenior ? -1 : 1) * overlap;
    pushY -= (gap > 0 ? dy / gap : 0) * overlap;
  }

  // A push may slow a body but never turn it back, so two always get past each other in the end.
  const against = Math.max(0, -(pushX * aheadX + pushY * aheadY) - (pace * forward) / 2);
  const along = pace * forward + against;
  const across = pace * clamp(swerve, -1, 1) * SWERVE;
  const x = aheadX * along - aheadY * across + pushX;
  const y = aheadY * along + aheadX * across + pushY;
  const excess = hypot(x, y) / Math.max(pace, Math.min(PUSH, body.options.speed));
  return excess > 1 ? { x: x / excess, y: y / excess } : { x, y };
}
