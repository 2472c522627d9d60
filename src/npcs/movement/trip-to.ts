// When a body keeps to the way that it has, and when it plans another.
import { copyPoint, distance, type Point, pointBetween } from "../../core/point.js";
import { cellAt, isBlocked } from "../../space/grid/cells.js";
import { doorAt } from "../../space/grid/grid-changes.js";
import { BODY_RADIUS, canWalkStraight } from "../../space/paths/body.js";
import type { MoverContext } from "./context.js";
import type { Trip } from "./mover.js";
import { LONG_TRIP, planTrip, SHORT_TRIP, straightTrip } from "./trip.js";

/** How far ahead the way is checked for walls and doors that were not there when it was planned, in cells. */
const LOOK_AHEAD = 1.5;
/** A goal that has moved less than this many cells is much the same goal. */
const SAME_GOAL = 1.5;
/** The least time between two searches for a path to much the same goal, and to one that could not be reached. */
const REPLAN_SECONDS = 0.3;
const RETRY_SECONDS = 1.5;
/** As shares of the distance to a goal: how far it may move before a long trip is planned again, and before any is of no use. */
const DRIFT = { heeded: 1 / 8, useless: 1 / 2 };

/** Null while it waits for its turn to search. */
export function tripTo(context: MoverContext, goal: Point): Trip | null {
  const { grid, body, time, isItsTurn } = context;
  const { trip } = body;
  const drift = trip ? distance(trip.goal, goal) : Infinity;
  const age = trip ? time - trip.plannedAt : Infinity;
  const isSound = trip !== null && isWayClear(context, trip) && (trip.isComplete || age < RETRY_SECONDS);
  if (drift === 0 && isSound) return trip;
  const straight = straightTrip(context, copyPoint(goal));
  if (straight) return straight;

  const away = distance(body.position, goal);
  if (trip) {
    const isFresh = drift < SAME_GOAL && age < (trip.isComplete ? REPLAN_SECONDS : RETRY_SECONDS);
    const isOnCourse =
      cellAt(grid, trip.goal) === cellAt(grid, goal) || (away > LONG_TRIP && drift < away * DRIFT.heeded);
    const willDoMeanwhile = !isItsTurn && trip.isComplete && drift < away * DRIFT.useless;
    if (isFresh || (isOnCourse && isSound) || willDoMeanwhile) return trip;
  }
  return isItsTurn || away <= SHORT_TRIP ? planTrip(context, copyPoint(goal)) : null;
}

function isWayClear({ grid, body }: MoverContext, { points, next }: Trip): boolean {
  const point = points.at(next);
  if (!point) return true;
  if (point.link !== undefined)
    return distance(body.position, points[next - 1]) < 1 && !isBlocked(grid, point);
  const gap = distance(body.position, point);
  // A closed door that the path means to open is no obstacle.
  if (gap < LOOK_AHEAD + 1 && doorAt(grid, point)) return true;
  const ahead = gap > LOOK_AHEAD ? pointBetween(body.position, point, LOOK_AHEAD / gap) : point;
  return canWalkStraight(grid, body.position, ahead, BODY_RADIUS.min);
}
