// Step four. Wishes become velocities, and, unless the game is doing it, velocities become positions.
import { atan2, clamp, cos, hypot, lerp } from "../../../core/maths.js";
import { copyPoint, distance, type Point, turnTowards } from "../../../core/point.js";
import { areaAt, areaLabels, nearestOpen } from "../../../space/areas.js";
import { moveBody } from "../../../space/body.js";
import { isBlocked } from "../../../space/cells.js";
import type { Grid } from "../../../space/grid.js";
import type { GuardContext } from "../context.js";
import { TICK_SECONDS } from "../options.js";
import { keepApart } from "./spacing.js";
import type { GuardState } from "../state.js";
import { sidestep, watchProgress } from "./stuck.js";

/** The share of its pace that a guard keeps while turning right round, instead of walking backwards. */
const TURNING_PACE = 0.25;
/** The share that it keeps while backing away from what it is looking at. */
const BACKWARD_PACE = 0.6;

export function move<Data>(onDuty: readonly GuardContext<Data>[]): void {
  // All steer by where the others were, and only then move, so that their order gives no advantage.
  const guards = onDuty.map(({ guard }) => guard);
  const velocities = onDuty.map((context) => keepApart(context.guard, turnAndStride(context), guards));
  onDuty.forEach((context, i) => {
    const { grid, guard } = context;
    guard.velocity = guard.wedgedAt ? wayOut(guard, guard.wedgedAt) : velocities[i];
    if (!context.wish) guard.trip = null;
    if (!guard.isDriven) {
      const shift = { x: guard.velocity.x * TICK_SECONDS, y: guard.velocity.y * TICK_SECONDS };
      guard.position = moveBody(grid, guard.position, shift, guard.options.radius);
    }
    watchProgress(context);
  });
}

function turnAndStride<Data>({ guard, wish, gaze }: GuardContext<Data>): Point {
  const heading = wish && hypot(wish.x, wish.y) > 0 ? atan2(wish.y, wish.x) : guard.facing;
  guard.facing = turnTowards(guard.facing, gaze ?? heading, guard.options.turnSpeed * TICK_SECONDS);
  if (!wish) return { x: 0, y: 0 };
  const ahead = cos(heading - guard.facing);
  const share =
    gaze === null ? clamp(0.75 + ahead / 2, TURNING_PACE, 1) : Math.min(1, lerp(1, BACKWARD_PACE, -ahead));
  return sidestep(guard.progress, { x: wish.x * share, y: wish.y * share });
}

function wayOut({ position, options }: GuardState, from: Point): Point {
  const pace = options.speed / (distance(from, position) || 1);
  return { x: (position.x - from.x) * pace, y: (position.y - from.y) * pace };
}

/** Takes the game's word for where a guard is. */
export function placeGuard(grid: Grid, guard: GuardState, position: Point): void {
  guard.wedgedAt = isBlocked(grid, position) ? copyPoint(position) : null;
  guard.position = freePlace(grid, guard, copyPoint(position));
  guard.before = { position: guard.position, facing: guard.before.facing };
}

/** Somebody who is knocked into a wall, or has one close on them, comes out on their own side if that is near. */
export function freePlace(grid: Grid, guard: GuardState, position: Point): Point {
  if (!isBlocked(grid, position)) return position;
  const nearest = nearestOpen(grid, position) ?? position;
  const area = areaAt(grid, guard.position);
  if (area === 0 || areaAt(grid, nearest) === area) return nearest;
  const labels = areaLabels(grid);
  const ownSide = nearestOpen(grid, position, (cell) => labels[cell] === area);
  return ownSide && distance(ownSide, position) < distance(nearest, position) + 2 ? ownSide : nearest;
}
