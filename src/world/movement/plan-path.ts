// Planning an agent's way to a place, on the level as it remembers it, and when to keep the path that it has.
import { copyPoint, distance, planDistance, type Point } from "../../core/point.js";
import { areaAt, areaLabels, nearestOpen } from "../../space/grid/areas.js";
import { cellAt, isBlocked } from "../../space/grid/cells.js";
import { canWalkStraight, isSweepClear, moveBody, walkOver } from "../../space/paths/body.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import type { Path, Waypoint } from "../../space/paths/find-path.js";
import { stopsFrom } from "../../space/paths/passes.js";
import { smoothPath, tollAlong } from "../../space/paths/smooth-path.js";
import { canOpen, isWide, type Walker } from "../../space/paths/walker.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import { spendWork, takeTurn, workLeft } from "../budget.js";
import { type AgentContext, type Context, inside } from "../context.js";
import { isOnBeat } from "../time-slicing.js";
import { matesOf } from "../verbs/colleagues.js";
import { leadsToDoor } from "./doorways.js";
import { LONG_WAY, searchFor, type Searching } from "./long-search.js";
import type { PlannedPath } from "./mover.js";
import { guideTo, rejoin, tagAlong } from "./short-ways.js";
import { stakeOut } from "./stake-out.js";

/** It looks for a way to the goal, then for one through doors that it remembers as locked, and then to the nearest place. */
export interface PathSearch extends Searching {
  readonly goal: Point;
  stage: "goal" | "locks" | "nearest";
  /** Where this stage's search is heading. */
  aim: Point;
  /** How near the first stage got. */
  nearest: Point | null;
  readonly since: number;
  /** Whether it began as a search for another goal. */
  readonly isRedirected: boolean;
}

/** What planning costs besides its search, and smoothing for each point, as cells of work. */
const PLANNING = 100;
const SMOOTHING = 5;
/** Up to this many cells, a straight line is tried at once, without waiting for a turn to search. */
const SHORT_WAY = 16;
/** What a cell where the agent got stuck costs it, in cells. */
const OBSTACLE_COST = 30;
/** How far ahead the way is checked for walls and doors that were not there when it was planned, in cells. */
const LOOK_AHEAD = 1.5;
/** A goal that has moved less than this many cells is much the same goal. */
export const SAME_GOAL = 1.5;
/** The least time between two searches for a path to much the same goal, and to one that could not be reached. */
const REPLAN_SECONDS = 0.3;
const RETRY_SECONDS = 1.5;
/** A far goal may move by this share of its distance, over open ground, before the way is planned again. */
const FAR_DRIFT = 1 / 8;
/** A body slides past what overlaps its way by less than this many cells. */
const SLACK = 0.45;
/** No floor rises more steeply than this. One whose next point does has been moved to another storey. */
const STEEPEST = 1.5;
const TICKS_PER_SHORTCUT = 3;
/** While its search waits for its turn, an agent looks this often for a team-mate to follow. */
const TICKS_PER_TAG_ALONG = 5;

/** The doors that this agent can open, its passes, and the places that it has learnt to avoid, for `findPath` and the like. */
export function walkerOf(context: AgentContext): Walker {
  const { agent } = inside(context);
  const { keys, passes, obstacles } = agent;
  const { radius, opensDoors } = agent.options;
  if (obstacles.length === 0) return { radius, opensDoors, keys, passes };
  const cells = obstacles.flatMap(({ cell }) => cell ?? []);
  const extraCost = (_x: number, _y: number, cell: number): number =>
    cells.includes(cell) ? OBSTACLE_COST : 0;
  return {
    radius,
    opensDoors,
    keys,
    passes,
    shunnedDoors: obstacles.flatMap(({ door }) => door ?? []),
    ...(cells.length > 0 && { extraCost }),
  };
}

/** Null while it waits for its turn, or for its search to end. */
export function pathTo(context: Context, goal: Point): PlannedPath | null {
  const { agent, time } = context;
  const { path } = agent;
  const drift = path ? distance(path.goal, goal) : Infinity;
  const age = path ? time - path.plannedAt : Infinity;
  const isClear = path !== null && isWayClear(context, path);
  const isSound = isClear && (path.isComplete || age < RETRY_SECONDS);
  if (drift === 0 && isSound) return keep(context, path);
  // While corners lie ahead, a straight line seldom opens up, so it is tried only now and then.
  const isWinding = isSound && drift < SAME_GOAL && path.next < path.points.length - 1;
  const straight =
    isWinding && !isOnBeat(context, TICKS_PER_SHORTCUT) ? null : straightPath(context, goal, SHORT_WAY);
  if (straight) return keep(context, straight);

  const isFresh = path && drift < SAME_GOAL && age < (path.isComplete ? REPLAN_SECONDS : RETRY_SECONDS);
  if (isFresh || (isSound && leadsTo(context, path, goal))) return keep(context, path);
  // Walking on for a moment looks better than stopping dead.
  const meanwhile = isClear && (path.next < path.points.length || drift < SAME_GOAL) ? path : null;
  const found = agent.search
    ? resumeSearch(context, agent.search, goal)
    : beginSearch(context, goal, meanwhile === null);
  if (found === "stand") return null;
  return found ?? meanwhile;
}

/** A new path, or null if there is none yet. With "stand", the agent has walked too far from where its search began. */
type Outcome = PlannedPath | "stand" | null;

function beginSearch(context: Context, goal: Point, isStanding: boolean): Outcome {
  const { agent, time } = context;
  const isUrgent = isStanding && distance(agent.position, goal) <= SHORT_WAY && workLeft(context, 0) > 0;
  if (!takeTurn(context, PLANNING) && !isUrgent) return null;
  return straightPath(context, goal, LONG_WAY) ?? goOn(context, startSearch(context, goal, time, false));
}

function resumeSearch(context: Context, search: PathSearch, goal: Point): Outcome {
  // It changes its goal only once, or a goal that kept moving would keep it from ever ending.
  if (!search.isRedirected && distance(search.goal, goal) > SHORT_WAY)
    return goOn(context, startSearch(context, goal, search.since, true));
  if (context.budget.searcher === context) return goOn(context, search);
  // It may borrow from the next tick, because the search whose turn it is takes all that is left of this one.
  const canAfford = workLeft(context, 0) > -context.budget.allowance;
  const guide = canAfford && isOnBeat(context, TICKS_PER_TAG_ALONG) && guideTo(context, goal);
  const walker = walkerOf(context);
  const way = guide && tagAlong(context, guide, goal, walker);
  return way ? follow(context, copyPoint(goal), way, walker, true) : null;
}

/** A search that is no longer needed would hold up those of its team-mates. */
function keep({ agent }: Context, path: PlannedPath): PlannedPath {
  agent.search = null;
  return path;
}

function leadsTo({ grid, agent }: Context, path: PlannedPath, goal: Point): boolean {
  if (cellAt(grid, path.goal) === cellAt(grid, goal)) return true;
  const away = distance(agent.position, goal);
  const isSlight = away > LONG_WAY && distance(path.goal, goal) < away * FAR_DRIFT;
  return isSlight && canWalkStraight(grid, path.goal, goal, BODY_RADIUS.min);
}

/** This runs on every tick, and looks no further than a door is felt, so it reads the real grid. */
function isWayClear(context: Context, path: PlannedPath): boolean {
  const { points, next } = path;
  const { agent, engine } = context;
  const point = points.at(next);
  if (!point) return true;
  if (point.link !== undefined)
    return distance(agent.position, points[next - 1]) < 1 && !isBlocked(context.grid, point);
  const radius = Math.max(BODY_RADIUS.min, agent.options.radius - SLACK);
  const { position } = agent;
  if (
    position.z !== undefined &&
    Math.abs(point.z! - position.z) > STEEPEST * (planDistance(position, point) + 1)
  )
    return false;
  if (context.body.room >= LOOK_AHEAD + radius) return true;
  const gap = planDistance(position, point);
  const share = LOOK_AHEAD / gap;
  const ahead =
    share < 1
      ? walkOver(engine.grid, position, (point.x - position.x) * share, (point.y - position.y) * share)
      : point;
  const stops = stopsFrom(engine.grid, position, agent);
  if (isSweepClear(engine.grid, position, ahead, radius, stops)) return true;
  // A closed door that the path means to open is no obstacle.
  return gap < LOOK_AHEAD + 1 && leadsToDoor(engine.grid, path, agent.options.radius);
}

function straightPath(context: Context, goal: Point, longest: number): PlannedPath | null {
  const { agent, time } = context;
  if (distance(agent.position, goal) > longest) return null;
  const { grid } = context;
  if (isBlocked(grid, goal)) return null;
  const end = roomAt(context, goal);
  const isClear =
    canWalkStraight(grid, agent.position, end, agent.options.radius) &&
    tollAlong(grid, agent.position, end, walkerOf(context)) === 0;
  return isClear
    ? { goal: copyPoint(goal), points: [end], next: 0, isComplete: true, plannedAt: time }
    : null;
}

function startSearch(
  { grid, agent }: Context,
  place: Point,
  since: number,
  isRedirected: boolean,
): PathSearch {
  const goal = copyPoint(place);
  // Somebody on a table or across a moat is approached from the agent's own side, without searching the whole map.
  const [labels, area] = [areaLabels(grid), areaAt(grid, agent.position)];
  const aim =
    areaAt(grid, goal) === area ? goal : (nearestOpen(grid, goal, (cell) => labels[cell] === area) ?? goal);
  return (agent.search = { goal, aim, stage: "goal", nearest: null, since, isRedirected, run: null });
}

function goOn(context: Context, search: PathSearch): Outcome {
  const { goal, aim, stage } = search;
  const usual = walkerOf(context);
  const hopeful = { ...usual, triesLocks: true };
  const walker = stage === "locks" ? hopeful : usual;
  const path = searchFor(context, search, walker, aim);
  if (!path) return null;
  const isFound = path.status === "found";
  if (stage === "nearest") return finish(context, search, path, walker, false);
  if (isFound && distance(aim, goal) === 0) return finish(context, search, path, walker, true);
  if (stage === "goal") search.nearest = path.points.at(-1) ?? context.agent.position;
  if (stage === "goal" && !isFound && shouldTryLocks(context, goal, usual, hopeful))
    return goOn(context, Object.assign(search, { stage: "locks" }));

  const { prey } = context.walkOptions;
  const post = prey === undefined ? null : stakeOut(context, goal, prey, usual);
  if (!post && (stage === "goal" || isFound)) return finish(context, search, path, walker, false);
  return goOn(context, Object.assign(search, { stage: "nearest", aim: post ?? search.nearest ?? aim }));
}

function finish(
  context: Context,
  { goal, since }: PathSearch,
  path: Path,
  walker: Walker,
  isComplete: boolean,
): Outcome {
  const way = since === context.time ? path.points : rejoin(context, path.points, walker);
  context.agent.search = null;
  if (!way) return "stand";
  context.trace?.({
    stage: "chose",
    part: "pathfinding",
    label: path.status,
    values: { length: path.length },
  });
  return follow(context, goal, way, walker, isComplete);
}

/** Makes a smooth path of a way that starts near the agent. */
function follow(
  context: Context,
  goal: Point,
  way: readonly Waypoint[],
  walker: Walker,
  isComplete: boolean,
): PlannedPath {
  const { grid, agent, time } = context;
  const { position, options } = agent;
  const room = isComplete && !isBlocked(grid, goal) ? roomAt(context, goal) : null;
  const end =
    room && (!isWide(walker) || canWalkStraight(grid, way.at(-1)!, room, options.radius)) ? [room] : [];
  const points = smoothPath(grid, [position, ...way, ...end], walker);
  spendWork(context, SMOOTHING * way.length);
  return keep(context, { goal, points, next: 1, isComplete, plannedAt: time });
}

/**
 * With no way that it knows of, it goes to try a door that it remembers as locked, unless it has lately done so.
 * If the goal is in sight, as through a window, only one of a team goes, and the rest keep it in sight.
 */
function shouldTryLocks(context: Context, goal: Point, walker: Walker, hopeful: Walker): boolean {
  const { grid, agent } = context;
  const isSenior = matesOf(context).every(({ serial }) => serial >= agent.serial);
  return (
    (isSenior || !canSee(grid, agent.position, goal)) &&
    grid.doors.some((door) => !door.open && !canOpen(door, walker) && canOpen(door, hopeful))
  );
}

/** The nearest place to an open point that has room for the body. */
function roomAt({ grid, agent }: Context, point: Point): Point {
  return moveBody(grid, point, { x: 0, y: 0 }, agent.options.radius);
}
