// Keeping track of the leader: by sight, by where they vanished, and by their footsteps.
import { exp } from "../../core/maths.js";
import type { Sound } from "../../core/percept.js";
import { distance, type Point, ZERO } from "../../core/point.js";
import { isUnbroken, TICK_SECONDS } from "../../core/stepper.js";
import { placeName, thingName } from "../../core/trace.js";
import { centreOf } from "../../space/grid/cells.js";
import { canWalkStraight } from "../../space/paths/body.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import { findPath } from "../../space/paths/find-path.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import { clarityOf, emit, type FigureInView, isOnBeat, originsOf, walkerOf } from "../../world/index.js";
import { wayOutFrom } from "../way-out.js";
import { estimateVelocity, offsetFrom, speedOf } from "./motion.js";
import type { Fix, FollowerContext } from "./state.js";

/** The trail has a point every so many cells, so a leader who only shuffles leaves none. */
const STRIDE = 1.6;
const TRAIL_POINTS = 3;
/** Slower than this, in cells a second, is standing still. */
export const MOVING = 0.7;
/** In cells beyond `followDistance`: it sets off after a leader who walks away, after any leader, and at a run. */
export const SLACK = { leaving: 0.3, standing: 1.5, hurry: 3 };
/** The walk to a leader behind an obstacle is measured this often, by a search of at most so many cells. */
const TICKS_PER_MEASURE = 4;
const MOST_NODES = 600;
/** What a walk that is too long to measure counts as, in cells. */
const FAR = 50;
/** Footsteps are followed only once other news is this many seconds old. */
const STALE_SECONDS = 0.8;
/** A sound's origin is a third as likely for every so many cells that it is from the last news. */
const NEAR_LAST_NEWS = 8;
/** After so many seconds in which the leader could have come out unseen, it goes to look. */
const MOST_DOUBT = 20;
/** Doubt grows by this share while it has the hiding place in view again, after a break. */
const DOUBT_IN_VIEW = 0.2;
/** It guesses at a hiding place within so many cells and seconds of the last news, and starts with this much doubt. */
const GUESS = { cells: 3.5, seconds: 2.5, doubt: 19 };

export function trackLeader(context: FollowerContext, figures: readonly FigureInView[]): void {
  const { agent, percepts, time } = context;
  const { memory } = agent;
  memory.leader ??= figures.find((figure) => isLeaderToBe(context, figure))?.target ?? null;
  const seen = figures.find(({ target }) => target === memory.leader);
  const { fix } = memory;
  const sound = percepts.sounds.find(({ ally }) => ally === memory.leader);
  if (seen) see(context, seen);
  else if (sound && (!fix || time - fix.time > STALE_SECONDS)) hear(context, sound);
  else if (fix?.hidingPlace) doubtHiding(context, fix);
  else if (fix?.source === "sight" && isUnbroken(fix.time, time)) inferWayOut(context, fix);
  judgeGap(context);
}

/** Only a target is taken up unasked, or two followers would follow each other. */
function isLeaderToBe({ agent }: FollowerContext, { faction, cone }: FigureInView): boolean {
  return cone === null && faction === agent.faction;
}

export function seesLeader({ agent, time }: FollowerContext): boolean {
  const { fix } = agent.memory;
  return fix?.source === "sight" && fix.time === time;
}

/** Takes news that the leader is at a place, from anything but sight. */
export function takeFix(context: FollowerContext, source: Fix["source"], position: Point): void {
  const {
    agent: { memory },
    time,
  } = context;
  const isCrouching = memory.fix?.isCrouching ?? false;
  // One who has gone through a door is taken to keep their pace.
  const velocity = source === "door" ? memory.fix!.velocity : ZERO;
  memory.fix = {
    source,
    position,
    velocity,
    time,
    movedAt: time,
    isCrouching,
    hidingPlace: null,
    doubt: 0,
    isSpent: false,
  };
  memory.search = null;
  const how = {
    sight: "saw them",
    door: "lost sight of them at a door",
    link: "saw them vanish at a link",
    sound: "heard them",
    call: `was called by ${memory.leader ?? "its leader"}`,
  }[source];
  context.trace?.({
    stage: "believed",
    part: "leader",
    label: source,
    says: `${how}, and so takes ${source === "call" ? "them" : (memory.leader ?? "its leader")} to be near ${placeName(position)}`,
  });
}

function see(context: FollowerContext, { target, position, visibility, hidingPlace }: FigureInView): void {
  const {
    agent: { memory },
    time,
  } = context;
  const old = memory.fix;
  const isFresh = old !== null && time - old.time < STALE_SECONDS;
  const isWatched = old?.source === "sight" && isUnbroken(old.time, time);
  const velocity = isWatched
    ? estimateVelocity(old, old.time, position, time)
    : isFresh
      ? old.velocity
      : ZERO;
  const movedAt = old && speedOf(velocity) < MOVING ? old.movedAt : time;
  memory.fix = {
    source: "sight",
    position,
    velocity,
    time,
    movedAt,
    isCrouching: visibility < 1,
    hidingPlace,
    doubt: 0,
    isSpent: false,
  };
  memory.search = null;
  const last = memory.trail.at(-1);
  if (!last || distance(last, position) >= STRIDE) {
    memory.trail = [...memory.trail, position].slice(-TRAIL_POINTS);
    memory.strodeAt = time;
  }
  if (old && memory.calledAt > old.time) emit(context, "found-leader", { target, position });
}

function inferWayOut(context: FollowerContext, { position }: Fix): void {
  const way = wayOutFrom(context, position);
  if (way) takeFix(context, way.by, way.position);
}

function hear(context: FollowerContext, sound: Sound): void {
  const { grid, agent } = context;
  const { cells, likelihoods } = originsOf(context, sound);
  const last = agent.memory.fix?.position ?? agent.position;
  let [best, highest]: [Point | null, number] = [null, 0];
  for (let i = 0; i < cells.length; i++) {
    if (likelihoods[i] <= highest) continue;
    const place = centreOf(grid, cells[i]);
    const score = likelihoods[i] * exp(-distance(last, place) / NEAR_LAST_NEWS);
    if (score > highest && clarityOf(context, place) === 0) [best, highest] = [place, score];
  }
  if (best) takeFix(context, "sound", best);
}

/** It has reached the end of the trail. A leader who was there a moment ago, with an enemy about, may have got into a hiding place. */
export function endTrail({ grid, agent, time, trace }: FollowerContext, fix: Fix): void {
  fix.isSpent = true;
  if (agent.memory.enemies.length === 0 || time - fix.time > GUESS.seconds) return;
  const place = grid.hidingPlaces.find(
    ({ position }) =>
      distance(position, fix.position) < GUESS.cells && canSee(grid, agent.position, position),
  );
  if (!place) return;
  agent.memory.fix = { ...fix, position: place.position, hidingPlace: place.id, doubt: GUESS.doubt };
  const says = `finds nobody at the end of the trail, and guesses that ${agent.memory.leader} is in ${thingName(place.id, "hiding place", place.position)}`;
  trace?.({ stage: "believed", part: "leader", label: "hidden", says });
}

function doubtHiding(context: FollowerContext, fix: Fix): void {
  fix.doubt += TICK_SECONDS * (clarityOf(context, fix.position) > 0 ? DOUBT_IN_VIEW : 1);
  if (fix.doubt > MOST_DOUBT && context.agent.memory.enemies.length === 0) fix.hidingPlace = null;
}

/** The way that the leader has lately gone, as a vector. Shuffling does not change it. */
export function headingOf({
  agent: {
    memory: { trail },
  },
}: FollowerContext): Point {
  if (trail.length < 2) return ZERO;
  const [from, to] = trail.slice(-2);
  return { x: to.x - from.x, y: to.y - from.y };
}

/** How fast the leader is going away from it, in cells a second. It is negative for one who is coming. */
export function speedAway({ agent: { position, memory } }: FollowerContext): number {
  const fix = memory.fix!;
  const { ahead } = offsetFrom(fix.position, fix.velocity, position);
  return (-ahead * speedOf(fix.velocity)) / (distance(fix.position, position) || 1);
}

/** The thresholds for setting off and for stopping differ, which keeps it from jittering. */
function judgeGap(context: FollowerContext): void {
  const { memory, options, position } = context.agent;
  const { fix } = memory;
  if (!fix || !seesLeader(context)) {
    memory.isBehind = fix !== null || memory.leader !== null;
    memory.isHurrying ||= fix !== null && context.time - fix.time > STALE_SECONDS;
    return;
  }
  memory.gap = measureGap(context, fix.position);
  const excess = memory.gap - options.followDistance;
  const away = speedAway(context);
  const isTravelling = context.time - memory.strodeAt < STRIDE / MOVING;
  const isLeaving =
    isTravelling && away > MOVING && offsetFrom(fix.position, headingOf(context), position).ahead < 0;
  const isWalkingOn = isTravelling && speedOf(fix.velocity) > MOVING && away > -MOVING;
  if (memory.isBehind) memory.isBehind = isWalkingOn || excess > (away < -MOVING ? SLACK.standing : 0);
  else memory.isBehind = excess > (isLeaving ? SLACK.leaving : away < -MOVING ? SLACK.hurry : SLACK.standing);
  memory.isHurrying = excess > (memory.isHurrying ? SLACK.leaving : SLACK.hurry);
}

function measureGap(context: FollowerContext, leader: Point): number {
  const { grid, agent } = context;
  const straight = distance(agent.position, leader);
  if (canWalkStraight(grid, agent.position, leader, BODY_RADIUS.min)) return straight;
  if (!isOnBeat(context, TICKS_PER_MEASURE)) return Math.max(straight, agent.memory.gap);
  const path = findPath(grid, agent.position, leader, { maxNodes: MOST_NODES, ...walkerOf(context) });
  if (path.status === "found") return Math.max(straight, path.length - 1);
  // A leader who is beside it on a table or a ladder is as near as they can be.
  return straight <= agent.options.followDistance && path.status === "unreachable" ? straight : FAR;
}
