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
export const SAME_GOAL = 1.5;
/** The least time between two searches for a path to much the same goal, and to one that could not be reached. */
const REPLAN_SECONDS = 0.3;
const RETRY_SECONDS = 1.5;
/** A far goal may move by this share of its distance, over open ground, before the way is planned again. */
const FAR_DRIFT = 1 / 8;

/** Null while it waits for its turn to search. */
export function tripTo(context: MoverContext, goal: Point): Trip | null {
  const { body, time, isItsTurn } = context;
  const { trip } = body;
  const drift = trip ? distance(trip.goal, goal) : Infinity;
  const age = trip ? time - trip.plannedAt : Infinity;
  const isClear = trip !== null && isWayClear(context, trip);
  const isSound = isClear && (trip.isComplete || age < RETRY_SECONDS);
  if (drift === 0 && isSound) return trip;
  const straight = straightTrip(context, copyPoint(goal));
  if (straight) return straight;

  if (trip) {
    const isFresh = drift < SAME_GOAL && age < (trip.isComplete ? REPLAN_SECONDS : RETRY_SECONDS);
    // Walking on for a moment looks better than stopping dead.
    const willDoMeanwhile = !isItsTurn && isClear && (trip.next < trip.points.length || drift < SAME_GOAL);
    if (isFresh || willDoMeanwhile || (isSound && leadsTo(context, trip, goal))) return trip;
  }
  const isNear = distance(body.position, goal) <= SHORT_TRIP;
  return isItsTurn || isNear ? planTrip(context, copyPoint(goal)) : null;
}

function leadsTo({ grid, body }: MoverContext, trip: Trip, goal: Point): boolean {
  if (cellAt(grid, trip.goal) === cellAt(grid, goal)) return true;
  const away = distance(body.position, goal);
  const isSlight = away > LONG_TRIP && distance(trip.goal, goal) < away * FAR_DRIFT;
  return isSlight && canWalkStraight(grid, trip.goal, goal, BODY_RADIUS.min);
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
