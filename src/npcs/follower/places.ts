// Choosing where to stand: in cover, away from a pursuer, in a hiding place, or out of the leader's way.
import { distance, type Point } from "../../core/point.js";
import { cellAt, centreOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { canWalkStraight, walkOver } from "../../space/paths/body.js";
import { flood } from "../../space/paths/flood.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import { isOnBeat, spendWork } from "../../world/index.js";
import { CAUTION, distanceToEnemy, watchOf } from "./enemies.js";
import { headingOf, MOVING, seesLeader, SLACK, speedAway } from "./leader.js";
import { offsetFrom, speedOf } from "./motion.js";
import { waryWalker } from "./route.js";
import type { FollowerContext } from "./state.js";

/** How far it looks for a place, in cells of walking. */
const RANGE = { aside: 12, cover: 32, escape: 28 };
/** What is wrong with a place, each as the cells that it would walk to avoid it. */
const PENALTY = {
  watched: 60,
  watchedLater: 16,
  inPath: 20,
  onHeels: 12,
  narrow: 8,
  outOfTouch: 9,
  inFront: 5,
  blind: 5,
};
/** In cells: nearer than this is on the leader's heels, and this far to either side of their line is in their path. */
const HEELS = 1.3;
const LANE = 1;
/** It sees a leader coming from this many cells off, and from as far as they go in so many seconds if they have only just turned. */
const COMING = { cells: 5, seconds: 0.4 };
/** It looks for a better place to rest once the leader has stood for this many seconds. */
const SETTLE_SECONDS = 1;
const TICKS_PER_CHOICE = { moving: 3, settled: 15 };
/** In cells: it keeps this far from doors and links, and a passage with less room than this to both sides is narrow. */
const DOORWAY = 1.3;
const ELBOW_ROOM = 0.9;
/** In cells: it runs until it is this far from every enemy, and takes cover at least this far from one. */
const SAFE = { escape: 14, cover: 4 };

/** The place with the least sum of the walk there and its penalty, which is never negative. */
function bestPlace(context: FollowerContext, maxCost: number, penaltyOf: (place: Point) => number): Point {
  const { grid, agent } = context;
  const { cells, costs } = flood(grid, [agent.position], { maxCost, ...waryWalker(context) });
  spendWork(context, cells.length);
  let [best, least] = [agent.position, penaltyOf(agent.position)];
  for (let i = 1; i < cells.length && costs[i] < least; i++) {
    const place = centreOf(grid, cells[i]);
    const total = costs[i] + penaltyOf(place);
    if (total < least && grid.doorIndex.get(cells[i]) === undefined) [best, least] = [place, total];
  }
  return best;
}

/** A place that no enemy sees. One that is near the leader, and from which it sees them, is better. */
export function findCover(context: FollowerContext): Point {
  const { grid, agent } = context;
  const isWatched = watchOf(context);
  const isWatchedLater = watchOf(context, CAUTION.settling);
  const leader = agent.memory.order === "wait" ? undefined : agent.memory.fix?.position;
  return bestPlace(context, RANGE.cover, (place) => {
    const danger =
      (isWatched(place) ? PENALTY.watched : isWatchedLater(place) ? PENALTY.watchedLater : 0) +
      2 * Math.max(0, SAFE.cover - distanceToEnemy(context, place));
    if (!leader) return danger;
    return danger + distance(place, leader) / 2 + (canSee(grid, place, leader) ? 0 : PENALTY.blind / 2);
  });
}

/** Cover to lie low in: against walls, off the thoroughfare, and in view of the leader's hiding place. */
export function findNook(context: FollowerContext): Point {
  const { grid, agent } = context;
  const isWatched = watchOf(context);
  const leader = agent.memory.fix?.position ?? agent.position;
  return bestPlace(context, RANGE.aside, (place) => {
    if (isWatched(place)) return PENALTY.watched;
    const openSides = sidesOf(grid, place).filter((isOpen) => isOpen).length;
    return (
      3 * Math.max(0, openSides - 2) +
      (isNarrow(grid, place) ? PENALTY.narrow : 0) +
      (distance(place, leader) < HEELS ? PENALTY.onHeels : 0) +
      (canSee(grid, place, leader) ? 0 : PENALTY.outOfTouch)
    );
  });
}

/** A place far from every enemy and out of their sight. It would rather run towards the leader. */
export function findEscape(context: FollowerContext): Point {
  const isWatched = watchOf(context);
  const leader = context.agent.memory.fix?.position;
  return bestPlace(
    context,
    RANGE.escape,
    (place) =>
      4 * Math.max(0, SAFE.escape - distanceToEnemy(context, place)) +
      (isWatched(place) ? PENALTY.narrow : 0) +
      (leader ? distance(place, leader) / 2 : 0),
  );
}

/** The nearest hiding place that is free, as far as it knows. One in view of the leader's counts as nearer. */
export function findHidingPlace(context: FollowerContext): { id: string; walk: number } | null {
  const { grid, agent } = context;
  const { fix, taken } = agent.memory;
  const free = grid.hidingPlaces.filter(({ id }) => id !== fix?.hidingPlace && !taken.includes(id));
  if (free.length === 0) return null;
  const { cells, costs } = flood(grid, [agent.position], {
    maxCost: agent.options.hidingRange,
    ...waryWalker(context),
  });
  spendWork(context, cells.length);
  let [best, least]: [{ id: string; walk: number } | null, number] = [null, Infinity];
  for (const { id, position } of free) {
    const walk = costs[cells.indexOf(cellAt(grid, position))] ?? Infinity;
    const total = walk + (!fix || canSee(grid, position, fix.position) ? 0 : PENALTY.blind);
    if (total < least) [best, least] = [{ id, walk }, total];
  }
  return best;
}

/** Sets `memory.aside` while it is in the leader's way and there is somewhere better to stand. */
export function judgeStandingPlace(context: FollowerContext): void {
  const { agent, time } = context;
  const { memory, options, position } = agent;
  const { fix } = memory;
  const isLeaving = seesLeader(context) && memory.isBehind && speedAway(context) > MOVING;
  if (!fix || fix.hidingPlace || memory.order === "hide" || isLeaving || time - fix.time > SETTLE_SECONDS)
    memory.aside = null;
  if (!fix || fix.hidingPlace || !seesLeader(context) || memory.isBehind) return;
  const isSettled = time - fix.movedAt > SETTLE_SECONDS;
  if (!isOnBeat(context, isSettled ? TICKS_PER_CHOICE.settled : TICKS_PER_CHOICE.moving)) return;

  const standing = memory.aside ?? position;
  const isPressed =
    isInPath(context, standing) || (memory.order === "follow" && distance(standing, fix.position) < HEELS);
  const wantsBetter =
    isSettled && !memory.aside && memory.order === "follow" && awkwardnessOf(context, position) > 0;
  if (!isPressed && !wantsBetter) return;
  const isWatched = watchOf(context);
  const furthest = options.followDistance + SLACK.standing - LANE / 2;
  const place = bestPlace(context, RANGE.aside, (each) => {
    const away = distance(each, fix.position);
    // It would come straight back from a place where it cannot see a leader who stands still, or is too far from them.
    const isInTouch =
      away <= furthest && canWalkStraight(context.grid, each, fix.position, options.radius / 2);
    // To get behind the leader it would have to push past them.
    const isPast =
      offsetFrom(position, { x: fix.position.x - position.x, y: fix.position.y - position.y }, each).ahead >
      distance(position, fix.position);
    return (
      (isWatched(each) ? PENALTY.watched : 0) +
      (isInPath(context, each, RANGE.aside + COMING.cells) || (isPast && !isSettled) ? PENALTY.inPath : 0) +
      (away < HEELS + LANE / 2 ? PENALTY.onHeels : 0) +
      (isInTouch ? 0 : isPressed && !isSettled ? PENALTY.blind / 2 : PENALTY.watched) +
      awkwardnessOf(context, each)
    );
  });
  memory.aside = place === position ? null : place;
}

/** Whether the leader is walking towards a place, and is within `range` of it. */
function isInPath(context: FollowerContext, place: Point, range?: number): boolean {
  const { position, velocity } = context.agent.memory.fix!;
  const speed = speedOf(velocity);
  if (speed < MOVING) return false;
  const { ahead, aside } = offsetFrom(position, velocity, place);
  const isSteady = offsetFrom(position, headingOf(context), place).ahead > 0;
  const reach = range ?? (isSteady ? COMING.cells : LANE + speed * COMING.seconds);
  return ahead > 0 && aside < LANE && distance(position, place) < reach;
}

/** What is wrong with resting at a place: it blocks a passage, or it is in front of the leader. */
function awkwardnessOf(context: FollowerContext, place: Point): number {
  const { ahead, aside } = offsetFrom(context.agent.memory.fix!.position, headingOf(context), place);
  return (isNarrow(context.grid, place) ? PENALTY.narrow : 0) + (ahead > aside ? PENALTY.inFront : 0);
}

/** Whether somebody who stands there blocks a door, a link or a passage for one. */
function isNarrow(grid: Grid, place: Point): boolean {
  const isNear = (point: Point): boolean => distance(point, place) < DOORWAY;
  if (
    grid.doors.some(({ cells }) => cells.some(isNear)) ||
    grid.links.some(({ from, to }) => isNear(from) || isNear(to))
  )
    return true;
  const [east, west, south, north] = sidesOf(grid, place);
  return (!east && !west) || (!south && !north);
}

/** Whether there is room to the east, west, south and north. */
function sidesOf(grid: Grid, place: Point): boolean[] {
  return [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ].map(([dx, dy]) => canWalkStraight(grid, place, walkOver(grid, place, dx * ELBOW_ROOM, dy * ELBOW_ROOM)));
}
