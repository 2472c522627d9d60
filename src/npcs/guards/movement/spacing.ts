// Guards keep out of each other's way softly: they queue, swerve and shoulder past, so none can wedge another.
import { clamp, hypot } from "../../../core/maths.js";
import type { Point } from "../../../core/point.js";
import type { GuardState } from "../state.js";

/** Another guard is steered round from this many cells before the two would touch. */
const ELBOW_ROOM = 0.6;
/** How fast two who overlap wholly are pushed apart, in cells a second. */
const PUSH = 2.5;
/** The shares of its pace that a guard gives up when queuing, and puts into swerving, at the most. */
const BRAKE = 0.9;
const SWERVE = 0.8;
/** How nearly dead ahead, as a cosine, a senior and a junior colleague must be for a guard to queue behind them. */
const BEHIND = { senior: -0.25, junior: 0.75 };

/** The velocity nearest to `wish` that keeps clear of the others, and is no faster than the guard can go. */
export function keepApart(guard: GuardState, wish: Point, others: readonly GuardState[]): Point {
  const pace = hypot(wish.x, wish.y);
  const aheadX = pace > 0 ? wish.x / pace : 0;
  const aheadY = pace > 0 ? wish.y / pace : 0;
  let [forward, swerve, pushX, pushY] = [1, 0, 0, 0];

  for (const other of others) {
    const touching = guard.options.radius + other.options.radius;
    const dx = other.position.x - guard.position.x;
    if (other === guard || Math.abs(dx) > touching + ELBOW_ROOM) continue;
    const dy = other.position.y - guard.position.y;
    const gap = hypot(dx, dy);
    const nearness = clamp(1 - (gap - touching) / ELBOW_ROOM, 0, 1);
    if (nearness === 0) continue;

    const inFront = dx * aheadX + dy * aheadY;
    const toRight = dy * aheadX - dx * aheadY;
    const isSameWay = other.velocity.x * aheadX + other.velocity.y * aheadY > pace / 4;
    // Of two who are level, as when they meet at a door, the one hired later drops back.
    const isBehind = inFront > gap * (other.serial < guard.serial ? BEHIND.senior : BEHIND.junior);
    if (pace > 0 && isSameWay && isBehind && Math.abs(toRight) < touching)
      forward = Math.min(forward, 1 - nearness * BRAKE);
    else if (inFront > 0 && Math.abs(toRight) < touching)
      swerve += (toRight > touching / 8 ? -1 : 1) * nearness;

    const overlap = Math.max(0, 1 - gap / touching) * PUSH;
    pushX -= (gap > 0 ? dx / gap : Math.sign(other.serial - guard.serial)) * overlap;
    pushY -= (gap > 0 ? dy / gap : 0) * overlap;
  }

  // A push may slow a guard but never turn it back, so two always get past each other in the end.
  const against = Math.max(0, -(pushX * aheadX + pushY * aheadY) - (pace * forward) / 2);
  const along = pace * forward + against;
  const across = pace * clamp(swerve, -1, 1) * SWERVE;
  const x = aheadX * along - aheadY * across + pushX;
  const y = aheadY * along + aheadX * across + pushY;
  const excess = hypot(x, y) / Math.max(pace, Math.min(PUSH, guard.options.speed));
  return excess > 1 ? { x: x / excess, y: y / excess } : { x, y };
}
