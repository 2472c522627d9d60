import { checkNumber, checkPoint, findById } from "../../core/checks.js";
import { copyPoint, distance, type Point } from "../../core/point.js";
import type { Status } from "../../decide/behavior.js";
import { cellAt, centreOf } from "../../space/grid/cells.js";
import { doorAt } from "../../space/grid/grid-changes.js";
import type { Waypoint } from "../../space/paths/find-path.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import { TICK_SECONDS } from "../tick.js";
import { emit, type MoverContext } from "./context.js";
import { isCornerTaken, isCrowdedOut } from "./crowding.js";
import { waitAtDoor } from "./doors.js";
import type { Mover, Trip } from "./mover.js";
import { MOST_STRIKES } from "./stuck.js";
import { SAME_GOAL, tripTo } from "./trip-to.js";

export interface WalkOptions {
  /** In cells a second. By default, its own `speed`. */
  readonly speed?: number;
  /** How near counts as there, in cells. */
  readonly within?: number;
}

/** A corner counts as turned from this near, in cells. */
const CORNER = 0.25;
/** A door is asked for from this near its cell's centre. */
const DOOR_REACH = 1.2;
/** A goal that it has got stuck at is given up from this near. */
const SNAG_REACH = 1.5;
/** The game's physics answers late, so a driven body eases in to its goal over this many seconds. */
const EASING_SECONDS = 0.15;

/**
 * Heads for a place, for this tick: call it on every tick until it is no longer "running".
 * "failure" means that the body is as near as it can get.
 */
export function walkTo(context: MoverContext, goal: Point, options: WalkOptions = {}): Status {
  const { grid, body } = context;
  const { speed = body.options.speed, within = 0.1 } = options;
  checkPoint("goal", goal);
  checkNumber("speed", speed, 0);
  checkNumber("within", within, 0);
  const toGoal = distance(body.position, goal);
  if ((toGoal <= within || isCrowdedOut(context, goal)) && canSee(grid, body.position, goal))
    return "success";
  if (body.options.speed === 0) return "failure";
  if (toGoal < SNAG_REACH && isSnagged(body, cellAt(grid, goal))) return "failure";
  if (body.progress.strikes >= MOST_STRIKES) {
    body.progress.strikes = 1;
    return "failure";
  }

  const trip = (body.trip = tripTo(context, goal));
  if (!trip) return "running";
  for (; trip.next < trip.points.length; trip.next++) {
    const point = trip.points[trip.next];
    if (point.link !== undefined) return climb(context, trip, point, speed);
    const gap = distance(body.position, point);
    const door = doorAt(grid, point);
    const isAtDoor = door && distance(body.position, centreOf(grid, cellAt(grid, point))) < DOOR_REACH;
    if (isAtDoor && !door.open) return waitAtDoor(context, door, point);
    const isLast = trip.next === trip.points.length - 1;
    if (gap <= (isLast ? Math.max(1e-6, Math.min(within, CORNER)) : CORNER)) continue;
    if (isLast ? isCrowdedOut(context, point) : isCornerTaken(context, point, trip.points[trip.next + 1]))
      continue;

    const pace = Math.min(speed, gap / (body.isDriven && isLast ? EASING_SECONDS : TICK_SECONDS));
    context.wish = {
      x: ((point.x - body.position.x) * pace) / gap,
      y: ((point.y - body.position.y) * pace) / gap,
    };
    return "running";
  }
  // Wishing to stand keeps the trip, so that a goal that is out of reach is not searched for again at once.
  context.wish = { x: 0, y: 0 };
  const drift = distance(trip.goal, goal);
  if (!trip.isComplete && drift < SAME_GOAL) return "failure";
  if (drift === 0) return "success";
  body.trip = null;
  return "running";
}

function isSnagged({ snags }: Mover, cell: number): boolean {
  return snags.some((snag) => snag.cell === cell);
}

function climb(context: MoverContext, trip: Trip, end: Waypoint, speed: number): Status {
  const { grid, body, time } = context;
  const link = findById("link", grid.links, end.link!);
  // Kept on the body, since a new goal on the far side makes a new trip and must not restart the climb.
  const isUnbroken = body.climb !== null && time - body.climb.lastAt < 1.5 * TICK_SECONDS;
  body.climb = { lastAt: time, cells: (isUnbroken ? body.climb!.cells : 0) + speed * TICK_SECONDS };
  context.wish = { x: 0, y: 0 };
  if (body.climb.cells < link.length) return "running";
  body.position = copyPoint(end);
  body.before = { position: body.position, facing: body.facing };
  trip.next++;
  body.climb = null;
  emit(context, "took-link", { link: link.id, position: body.position });
  return "running";
}
