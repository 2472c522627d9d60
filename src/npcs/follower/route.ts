// Walking by the way that enemies see least of, and waiting for them to look away.
import { copyPoint, distance, type Point } from "../../core/point.js";
import type { Status } from "../../decide/behavior.js";
import { centreOf } from "../../space/grid/cells.js";
import { doorAt } from "../../space/grid/grid-changes.js";
import { findPath } from "../../space/paths/find-path.js";
import { ownCost, type Walker } from "../../space/paths/walker.js";
import { lookAt, walkerOf, walkTo } from "../../world/index.js";
import { CAUTION, distanceToEnemy, isFleeing, watchOf } from "./enemies.js";
import { seesLeader } from "./leader.js";
import type { FollowerContext, Route } from "./state.js";

/** What a cell costs, in cells, if an enemy sees it, and if an enemy stands in it. The second fades to nothing at `REACH` cells. */
const COST = { watched: 2, beside: 12 };
const REACH = 2.8;
const MOST_NODES = 1500;
const REPLAN_SECONDS = 0.2;
/** It steers for the point of its way that is this many cells ahead. */
const LOOK_AHEAD = 2.2;
/** A dash goes on for this many seconds after it was last exposed. */
const DASH_SECONDS = 1.5;
/** A leader in view who is further off than this, in cells, is getting away. */
const GETTING_AWAY = 9;

/** Its own walker, to whom the cells that enemies see cost more. It is good for this tick. */
export function waryWalker(context: FollowerContext): Walker {
  const walker = walkerOf(context);
  if (context.agent.memory.enemies.length === 0) return walker;
  const { grid } = context;
  // One who is being chased has been seen already, and only keeps its distance.
  const isWatched = watchOf(context, CAUTION.choosing, isFleeing(context) ? [] : undefined);
  const costs = new Map<number, number>();
  const dangerAt = (place: Point): number =>
    (isWatched(place) ? COST.watched : 0) +
    COST.beside * Math.max(0, 1 - distanceToEnemy(context, place) / REACH);
  const extraCost = (x: number, y: number, cell: number): number => {
    if (!costs.has(cell)) costs.set(cell, ownCost(walker, x, y, cell) + dangerAt(centreOf(grid, cell)));
    return costs.get(cell)!;
  };
  return { ...walker, extraCost };
}

/** `walkTo`, by the least exposed way. */
export function walkWarily(context: FollowerContext, goal: Point, speed: number, within?: number): Status {
  const via = routeTo(context, goal)?.via;
  if (via && walkTo(context, via, { speed }) === "running") return "running";
  return walkTo(context, goal, { speed, within });
}

/** The same, but it waits short of a stretch that an enemy sees, unless the leader is getting away. */
export function walkUnseen(context: FollowerContext, goal: Point, speed: number, within?: number): Status {
  const { agent, time } = context;
  const { memory, options } = agent;
  const isExposed = routeTo(context, goal)?.isExposed ?? false;
  if (isExposed && time >= memory.dashUntil) {
    if (memory.heldSince === null) note(context, "holds back", "waits, because an enemy sees the way ahead");
    memory.heldSince ??= time;
    const isGettingAway = !seesLeader(context) || (memory.gap > GETTING_AWAY && !watchOf(context)(goal));
    if (!isGettingAway || time < memory.heldSince + options.coverPatience) {
      lookAt(context, goal);
      return "running";
    }
    note(context, "dashes", "risks being seen, because the leader is getting away");
  }
  if (isExposed && !(seesLeader(context) && watchOf(context)(goal))) memory.dashUntil = time + DASH_SECONDS;
  // A short gap between two waits does not start its patience afresh.
  if (isExposed || !memory.isHurrying) memory.heldSince = null;
  const isDashing = time < memory.dashUntil;
  memory.isSneaking &&= !isDashing;
  return walkWarily(context, goal, isDashing ? options.speed : quietened(context, speed), within);
}

/** A speed, held down to `sneakSpeed` while it is sneaking. */
export function quietened({ agent: { memory, options } }: FollowerContext, speed = options.speed): number {
  return Math.min(speed, options.speed, memory.isSneaking ? options.sneakSpeed : Infinity);
}

function note({ trace }: FollowerContext, label: string, says: string): void {
  trace?.({ stage: "chose", part: "route", label, says });
}

/** Null while it knows of no enemy. */
function routeTo(context: FollowerContext, goal: Point): Route | null {
  const { grid, agent, time } = context;
  const { memory, position } = agent;
  if (memory.enemies.length === 0) return (memory.route = memory.heldSince = null);
  if (memory.route && time < memory.route.plannedAt + REPLAN_SECONDS) return memory.route;
  const { status, points } = findPath(grid, position, goal, { maxNodes: MOST_NODES, ...waryWalker(context) });
  const way =
    status === "found"
      ? points.slice(1)
      : (agent.path?.points.slice(agent.path.next, agent.path.next + 1) ?? []);
  const ahead = way.findIndex((point) => distance(position, point) >= LOOK_AHEAD && !doorAt(grid, point));
  const via = status === "found" && ahead >= 0 && ahead < way.length - 1 ? copyPoint(way[ahead]) : null;
  const isExposed = way.slice(0, ahead < 0 ? undefined : ahead + 1).some(watchOf(context));
  return (memory.route = { via, isExposed, plannedAt: time });
}
