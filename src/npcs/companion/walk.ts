import { checkNumber, checkPoint } from "../../core/checks.js";
import { bearing, copyPoint, distance, type Point, turnTowards } from "../../core/point.js";
import type { Status } from "../../decide/behavior.js";
import { centreOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { findPath, type Path } from "../../space/paths/find-path.js";
import { flood } from "../../space/paths/flood.js";
import { createFollower, stepFollower } from "../../space/paths/follower.js";
import { smoothPath } from "../../space/paths/smooth-path.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import { USUAL } from "./blueprint.js";
import type { Mind } from "./mind.js";
import { TICK_SECONDS } from "./options.js";
import type { CompanionState, Trip } from "./state.js";

/** The path is laid again once its target has moved this many cells. */
const STRAYED = 1;
/** It leaves the path towards its target only to save this many cells. */
const WORTH_SAVING = 4;

export function isWithinReach(grid: Grid, from: Point, to: Point, reach: number): boolean {
  return distance(from, to) <= reach && canSee(grid, from, to);
}

/** One tick's walk towards a point. It succeeds within `reach` of it, and fails if there is no way. */
export function approach(mind: Mind, to: Point, reach = USUAL.reach, pace = 1): Status {
  checkPoint("to", to);
  checkNumber("reach", reach, 0);
  checkNumber("pace", pace, 0);
  const { grid, state } = mind;
  const { position, options, clock } = state;
  if (isWithinReach(grid, position, to, reach)) return "success";
  const kept = state.trip && distance(state.trip.to, to) < STRAYED ? state.trip : null;
  const trip = (state.trip = kept ?? layTrip(mind, to, reach));
  if (!trip) return "failure";

  trip.tick = clock.tick;
  const { follower } = trip;
  const first = follower.next;
  const outcome = stepFollower(grid, follower, options.speed * pace * TICK_SECONDS);
  state.position = follower.position;
  // It was never anywhere between the two ends of a link.
  if (follower.points.slice(first, follower.next).some(({ link }) => link !== undefined))
    state.before = { position: state.position, facing: state.facing };
  else face(state, position, state.position);
  if (outcome === "walking") return "running";
  // An old path may have been overtaken by a door or by its target. A new one has no such excuse.
  state.trip = null;
  return isWithinReach(grid, state.position, to, reach) ? "success" : kept ? "running" : "failure";
}

export function face(state: CompanionState, from: Point, to: Point): void {
  if (distance(from, to) === 0) return;
  state.facing = turnTowards(state.facing, bearing(from, to), state.options.turnSpeed * TICK_SECONDS);
}

function layTrip({ grid, state }: Mind, to: Point, reach: number): Trip | null {
  const { position, options, clock } = state;
  const { longestWalk, radius } = options;
  const side = 2 * longestWalk + 1;
  const direct = findPath(grid, position, to, { closest: true, maxNodes: side * side });
  // Across a fence or a pond, the way towards a thing need not be the way to come within reach of it.
  const steps = stepsToReach(grid, direct, to, reach);
  const toBeat = steps - WORTH_SAVING;
  const isRoundabout = toBeat >= Math.max(0, distance(position, to) - reach);
  const vantage = isRoundabout && findVantage(grid, position, to, reach, Math.min(longestWalk, toBeat));
  if (!vantage && steps === Infinity) return null;
  const { points } = vantage ? findPath(grid, position, vantage) : direct;
  const corners = smoothPath(grid, [position, ...points], { radius });
  if (!vantage && direct.status === "found") corners.push(copyPoint(to));
  return { to: copyPoint(to), follower: createFollower(position, corners, radius), tick: clock.tick };
}

/** Infinity if the path does not end within reach. */
function stepsToReach(grid: Grid, { status, points }: Path, to: Point, reach: number): number {
  const isNear = (point: Point): boolean => isWithinReach(grid, point, to, reach);
  if (points.length > 0 && isNear(points.at(-1)!)) return points.findIndex(isNear);
  return status === "found" ? points.length : Infinity;
}

/** The nearest cell on foot from which a point is within reach, if one is at most `longest` away. */
function findVantage(grid: Grid, from: Point, to: Point, reach: number, longest: number): Point | null {
  const { cells } = flood(grid, [from], { maxCost: longest });
  const cell = cells.find((each) => isWithinReach(grid, centreOf(grid, each), to, reach));
  return cell === undefined ? null : centreOf(grid, cell);
}
