// Wishes become velocities, and, unless the game is doing it, velocities become positions.
import { atan2, clamp, cos, hypot, lerp } from "../../core/maths.js";
import { distance, type Point, turnTowards } from "../../core/point.js";
import { moveBody } from "../../space/paths/body.js";
import { TICK_SECONDS } from "../tick.js";
import type { MoverContext } from "./context.js";
import type { Mover } from "./mover.js";
import { bodiesNear } from "./neighbours.js";
import { keepApart, type Obstacle } from "./spacing.js";
import { sidestep, watchProgress } from "./stuck.js";

/** The share of its pace that a body keeps while turning right round, instead of walking backwards. */
const TURNING_PACE = 0.25;
/** The share that it keeps while backing away from what it is looking at. */
const BACKWARD_PACE = 0.6;
const STANDING: Point = { x: 0, y: 0 };

/** `strangersOf` gives those outside the group whom somebody has noticed, and must keep clear of too. */
export function move<Context extends MoverContext>(
  contexts: readonly Context[],
  strangersOf?: (context: Context) => readonly Obstacle[],
): void {
  // All steer by where the others were, and only then move, so that their order gives no advantage.
  const velocities = contexts.map((context) => {
    const { body, team } = context;
    const near = bodiesNear(team.afoot, body.position);
    const strangers = strangersOf?.(context);
    return keepApart(body, turnAndStride(context), strangers?.length ? [...near, ...strangers] : near);
  });
  contexts.forEach((context, i) => {
    const { grid, body } = context;
    body.velocity = body.wedgedAt ? wayOut(body, body.wedgedAt) : velocities[i];
    if (!context.wish) body.trip = null;
    if (!body.isDriven) {
      const shift = { x: body.velocity.x * TICK_SECONDS, y: body.velocity.y * TICK_SECONDS };
      body.position = moveBody(grid, body.position, shift, body.options.radius);
    }
    watchProgress(context);
  });
}

function turnAndStride({ body, wish, gaze }: MoverContext): Point {
  const heading = wish && hypot(wish.x, wish.y) > 0 ? atan2(wish.y, wish.x) : body.facing;
  body.facing = turnTowards(body.facing, gaze ?? heading, body.options.turnSpeed * TICK_SECONDS);
  if (!wish) return STANDING;
  const ahead = cos(heading - body.facing);
  const share =
    gaze === null ? clamp(0.75 + ahead / 2, TURNING_PACE, 1) : Math.min(1, lerp(1, BACKWARD_PACE, -ahead));
  return sidestep(body.progress, { x: wish.x * share, y: wish.y * share });
}

function wayOut({ position, options }: Mover, from: Point): Point {
  const pace = options.speed / (distance(from, position) || 1);
  return { x: (position.x - from.x) * pace, y: (position.y - from.y) * pace };
}
