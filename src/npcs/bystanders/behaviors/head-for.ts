import { distance, type Point } from "../../../core/point.js";
import type { Status } from "../../../decide/behavior.js";
import { walkTo } from "../../movement/walk-to.js";
import { TICK_SECONDS } from "../../tick.js";
import type { BystanderContext } from "../context.js";

/** How near counts as there, in cells. */
const NEAR_ENOUGH = 0.2;
/** A walk that others have blocked further off than this, in cells, has failed. */
const ARMS_LENGTH = 1.6;
/** It gives up on a walk when one cell has taken this many seconds longer than it should, besides any wait at a door. */
const PATIENCE_SECONDS = 2;

/** One tick's walk, at the pace that the moment calls for. It does not set out for a place that it cannot reach. */
export function headFor(context: BystanderContext, goal: Point, within = NEAR_ENOUGH): Status {
  const { body } = context;
  const { speed, strollSpeed } = body.options;
  const pace = body.isHurried ? speed : Math.min(speed, strollSpeed);
  if (pace === 0 || isGettingNowhere(context, pace)) return "failure";
  const status = walkTo(context, goal, { speed: pace, within });
  if (status === "success") return distance(body.position, goal) <= ARMS_LENGTH ? "success" : "failure";
  if (status === "running" && body.trip?.isComplete !== false) return "running";
  context.wish = null;
  return "failure";
}

/** Somebody who is circling a knot of talkers is on the move, and so never counts as stuck. */
function isGettingNowhere({ body, time }: BystanderContext, pace: number): boolean {
  const { headway, position, options } = body;
  const isSameWalk = time - headway.lastAt < 1.5 * TICK_SECONDS;
  const isClimbing = body.climb?.lastAt === headway.lastAt;
  headway.lastAt = time;
  if (!isSameWalk || isClimbing || distance(headway.from, position) > 1)
    Object.assign(headway, { from: position, since: time });
  return time - headway.since > 1 / pace + options.doorPatience + PATIENCE_SECONDS;
}
