// Path following.
import { checkChoice, checkNumber, checkPoint, findById } from "../../core/checks.js";
import { copyPoint, distance, planDistance, type Point, vectorLike } from "../../core/point.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import type { Status } from "../../decide/behavior.js";
import { cellAt, checkHeight } from "../../space/grid/cells.js";
import { onFloor } from "../../space/paths/body.js";
import { canTouch } from "../../space/sight/line-of-sight.js";
import { type AgentContext, inside } from "../context.js";
import { leaveHidingPlace } from "../verbs/act.js";
import { climb } from "./climbing.js";
import { isCrowdedOut, wayRound } from "./crowding.js";
import { waitAtDoor } from "./doors.js";
import { doorInReach } from "./doorways.js";
import { pathTo, SAME_GOAL } from "./plan-path.js";
import { MOST_STRIKES } from "./stuck.js";
import { canCutCorner, canPassBy } from "./waypoints.js";

/** How an agent should walk, for `walkTo`. */
export interface WalkOptions {
  /** In cells a second. By default, its own `speed`. */
  readonly speed?: number;
  /** How near counts as there, in cells. */
  readonly within?: number;
  /** Whether it will walk on from there, as along a route. It may then go round somebody who is there. */
  readonly through?: boolean;
  /**
   * The faction of prey at the goal. If a narrow gap, a low wall, a lock or a pass keeps the agent out, it goes where
   * it can see the prey, or else waits where the prey would come out. It looks for such places within a walk of 32
   * cells.
   */
  readonly prey?: string;
}

/** A walk that an action has asked for, as `walkOf` returns it. */
export interface Walk extends WalkOptions {
  readonly goal: Point;
}

/** A corner counts as turned from this near, in cells. */
const CORNER = 0.25;
/** A goal that it has got stuck at is given up from this near. */
const OBSTACLE_REACH = 1.5;
/** The game's physics answers late, so a driven body eases in to its goal over this many seconds. */
const EASING_SECONDS = 0.15;
/** Wanting this keeps the path, so that a goal that is out of reach is not searched for again at once. */
const STANDING: Point = { x: 0, y: 0 };
const PLAIN_WALK: WalkOptions = {};

/**
 * Walks the agent towards a place for this tick. Call it on every tick until it no longer returns "running". "failure"
 * means that the agent is as near as it can get.
 *
 * The world finds the path, asks for doors and avoids other bodies. No step brings two agents closer than 81% of
 * touching. Bodies that the game, a door or a wall has pushed together move apart.
 *
 * | Situation | What agents do |
 * | --- | --- |
 * | Two are about to meet | Both swerve, to the right if head-on. A two-way crowd forms lanes |
 * | One is behind another | It keeps its distance, and queues if the other stops |
 * | One stands in the way | The walker goes round. If it cannot, the other steps aside, unless its `speed` is 0 |
 * | Two meet in a narrow passage | One who is alarmed and at its full `speed` goes first. Otherwise the later one backs out |
 * | One is pushed into a dead end | After 1.5 s it gets the right of way |
 * | Several chase one target | They ring it, and the rest stand behind them |
 * | The far end of a link is taken | The climber comes out beside it, or waits up to 3 s and pushes in |
 * | A target blocks the way | The agent emits "stuck" and looks for another way. It never pushes a target |
 *
 * Right of way is not a queue. If quick walkers keep returning to one dead end, a slow one may wait for minutes.
 *
 * Each walker first steers away from the collisions that it foresees within a cell. Bodies then step one at a time, by
 * the linear program of ORCA (van den Berg, Guy, Lin and Manocha, 2011). A body in the way is asked to move first, as
 * in PIBT (Okumura, Machida, Défago and Tamura, 2019).
 */
export function walkTo(given: AgentContext, place: Point, options: WalkOptions = PLAIN_WALK): Status {
  const context = inside(given);
  const { agent } = context;
  const { grid } = context.engine;
  const { speed = agent.options.speed, within = 0.1 } = options;
  checkPoint("goal", place);
  checkHeight(grid, "goal", place);
  checkNumber("speed", speed, 0);
  checkNumber("within", within, 0);
  if (options.through !== undefined) checkChoice("through", options.through, [true, false]);
  if (options.prey !== undefined) findById("faction", context.engine.state.factions, options.prey);
  const goal = (context.walkGoal = place.z === undefined ? place : onFloor(grid, place));
  if (agent.climb?.ride) {
    context.desiredVelocity = STANDING;
    return "running";
  }
  const toGoal = distance(agent.position, goal);
  const round = options.prey !== undefined && toGoal > within ? wayRound(context, goal, within) : null;
  const isThere = round
    ? round === "full"
    : toGoal <= within || (options.prey === undefined && isCrowdedOut(context, goal));
  if (isThere && canTouch(context.grid, agent.position, goal)) return "success";
  if (options.through && canPassBy(context, goal)) return "success";
  if (agent.options.speed === 0) return "failure";
  if (agent.hidingPlace !== null) {
    leaveHidingPlace(context);
    return "running";
  }
  if (toGoal < OBSTACLE_REACH && agent.obstacles.some(({ cell }) => cell === cellAt(grid, goal)))
    return "failure";
  if (agent.progress.strikes >= MOST_STRIKES) {
    agent.progress.strikes = 1;
    return "failure";
  }

  context.walkOptions = options;
  const path = (agent.path = pathTo(context, goal));
  context.desiredVelocity = STANDING;
  if (!path) return "running";
  if (round && round !== "full" && path.isComplete && path.next === path.points.length - 1) {
    context.desiredVelocity = { x: round.x * speed, y: round.y * speed };
    return "running";
  }
  for (; path.next < path.points.length; path.next++) {
    const point = path.points[path.next];
    if (point.link !== undefined) {
      climb(context, point, speed);
      return "running";
    }
    const gap = planDistance(agent.position, point);
    const door = doorInReach(grid, agent, path);
    if (door) return waitAtDoor(context, door, point);
    const isLast = path.next === path.points.length - 1;
    if (gap <= (isLast ? Math.max(1e-6, Math.min(within, CORNER)) : CORNER)) continue;
    if (
      isLast
        ? (options.prey === undefined || !path.isComplete) && isCrowdedOut(context, point)
        : canCutCorner(context, point, path.points[path.next + 1])
    )
      continue;

    const pace = Math.min(speed, gap / (agent.isDriven && isLast ? EASING_SECONDS : TICK_SECONDS));
    context.desiredVelocity = vectorLike(
      agent.velocity,
      ((point.x - agent.position.x) * pace) / gap,
      ((point.y - agent.position.y) * pace) / gap,
    );
    return "running";
  }
  const drift = distance(path.goal, goal);
  if (!path.isComplete && drift < SAME_GOAL) return "failure";
  if (drift === 0) return "success";
  agent.path = null;
  return "running";
}

/** Takes back any walk that was asked for in this tick. */
export function standStill(context: AgentContext): void {
  inside(context).desiredVelocity = null;
}

/** Returns whether a walk has been asked for in this tick. */
export function isWalking(context: AgentContext): boolean {
  return inside(context).desiredVelocity !== null;
}

/** The walk that has been asked for in this tick, if any, as plain data. A kind that thinks less often repeats it between thoughts. */
export function walkOf(context: AgentContext): Walk | null {
  const { desiredVelocity, walkGoal, walkOptions } = inside(context);
  return desiredVelocity && { ...walkOptions, goal: copyPoint(walkGoal!) };
}
