// Where a companion walks: up to a thing, away from one, or nowhere in particular.
import { checkNumber, checkPoint } from "../../core/checks.js";
import { FULL_TURN } from "../../core/maths.js";
import { bearing, copyPoint, distance, type Point, pointAt } from "../../core/point.js";
import { randomBetween } from "../../core/random.js";
import { action } from "../../decide/action.js";
import type { Behavior, Status } from "../../decide/behavior.js";
import { centreOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { canWalkStraight } from "../../space/paths/body.js";
import { findPath, type Path } from "../../space/paths/find-path.js";
import { flood } from "../../space/paths/flood.js";
import { canTouch } from "../../space/sight/line-of-sight.js";
import { spendWork, standStill, walkerOf, walkTo } from "../../world/index.js";
import { USUAL } from "./blueprint.js";
import type { Mind } from "./mind.js";
import type { CompanionMemory, KnownThing } from "./state.js";

/** The approach is planned again once its target has moved this many cells. */
const STRAYED = 1;
/** It leaves the path towards its target only to save this many cells. */
const WORTH_SAVING = 4;
/** How far it runs from a thing, in cells, and the turns from straight away that it considers, in order of preference. */
const DASH = 3.5;
const SWERVES = [0, 0.6, -0.6, 1.2, -1.2];
const PAUSE_SECONDS = { least: 0.6, most: 2 };
const STROLL = { least: 2, most: 5, pace: 0.5, reach: 0.7, tries: 6 };

export function isWithinReach(grid: Grid, from: Point, to: Point, reach: number): boolean {
  return distance(from, to) <= reach && canTouch(grid, from, to);
}

/**
 * Walks a companion towards a point. Call it on each tick of an action of your own.
 *
 * Returns "success" within `reach` cells of the point (by default 1.2), "failure" if there is no route, and otherwise
 * "running". `pace` multiplies the companion's speed.
 */
export function approach(mind: Mind, to: Point, reach = USUAL.reach, pace = 1): Status {
  checkPoint("to", to);
  checkNumber("reach", reach, 0);
  checkNumber("pace", pace, 0);
  const { position, options, memory } = mind.agent;
  if (isWithinReach(mind.grid, position, to, reach)) return "success";
  const kept = memory.approach && distance(memory.approach.to, to) < STRAYED ? memory.approach : null;
  const way = (memory.approach = kept ?? planApproach(mind, to, reach));
  if (!way) return "failure";

  way.usedAt = mind.time;
  const status = walkTo(mind, way.vantage ?? to, {
    speed: options.speed * pace,
    within: way.vantage ? 0 : reach,
  });
  if (status === "running") return status;
  // An old plan may have been overtaken by a door or by its target. A new one has no such excuse.
  standStill(mind);
  memory.approach = null;
  return kept ? "running" : "failure";
}

function planApproach(mind: Mind, to: Point, reach: number): CompanionMemory["approach"] {
  const { grid, agent, time } = mind;
  const { position, options } = agent;
  const side = 2 * options.longestWalk + 1;
  const direct = findPath(grid, position, to, { closest: true, maxNodes: side * side, ...walkerOf(mind) });
  // Across a fence or a pond, the way towards a thing need not be the way to come within reach of it.
  const steps = stepsToReach(grid, direct, to, reach);
  const toBeat = steps - WORTH_SAVING;
  const isRoundabout = toBeat >= Math.max(0, distance(position, to) - reach);
  const nearest = isRoundabout ? findVantage(mind, to, reach, Math.min(options.longestWalk, toBeat)) : null;
  if (!nearest && steps === Infinity) return null;
  const vantage = nearest ?? (direct.status === "found" ? null : copyPoint(direct.points[steps]));
  return { to: copyPoint(to), vantage, usedAt: time };
}

/** Infinity if the path does not end within reach. */
function stepsToReach(grid: Grid, { status, points }: Path, to: Point, reach: number): number {
  const isNear = (point: Point): boolean => isWithinReach(grid, point, to, reach);
  if (points.length > 0 && isNear(points.at(-1)!)) return points.findIndex(isNear);
  return status === "found" ? points.length : Infinity;
}

/** The nearest cell on foot from which a point is within reach, if one is at most `longest` away. */
function findVantage(mind: Mind, to: Point, reach: number, longest: number): Point | null {
  const { grid, agent } = mind;
  const { cells } = flood(grid, [agent.position], { maxCost: longest, ...walkerOf(mind) });
  spendWork(mind, cells.length);
  const cell = cells.find((each) => isWithinReach(grid, centreOf(grid, each), to, reach));
  return cell === undefined ? null : centreOf(grid, cell);
}

/**
 * Returns a point 3.5 cells from the companion, away from a thing, that the companion can reach in a straight line. Use
 * it as the `place` of an action for running away. Returns null if the companion is cornered or there is no thing.
 */
export function spotAwayFrom({ grid, position }: Mind, thing: KnownThing | undefined): Point | null {
  if (!thing) return null;
  const away = bearing(thing.position, position);
  const spots = SWERVES.map((swerve) => pointAt(position, away + swerve, DASH));
  return spots.find((spot) => canWalkStraight(grid, position, spot)) ?? null;
}

/** Creates the default `idle` behaviour of a companion: it pauses, then strolls to a random point nearby. */
export function wander(): Behavior<Mind> {
  return action<Mind, { pause: number; to: Point }>("wander", {
    remembers: { pause: "number", to: "point" },
    start: (mind) => ({
      pause: randomBetween(mind.agent.random, PAUSE_SECONDS.least, PAUSE_SECONDS.most),
      to: pickSpot(mind),
    }),
    tick: (mind, stroll, dt) =>
      (stroll.pause -= dt) > 0 ? "running" : approach(mind, stroll.to, STROLL.reach, STROLL.pace),
  });
}

function pickSpot({ grid, position, agent: { random, options } }: Mind): Point {
  for (let i = 0; i < STROLL.tries; i++) {
    const way = randomBetween(random, 0, FULL_TURN);
    const spot = pointAt(position, way, randomBetween(random, STROLL.least, STROLL.most));
    if (canWalkStraight(grid, position, spot, options.radius)) return spot;
  }
  return position;
}
