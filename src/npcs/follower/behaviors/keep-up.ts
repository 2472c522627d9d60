// The steps that bring it to its leader, and those that it takes beside them.
import { action } from "../../../decide/action.js";
import type { Behavior, Status } from "../../../decide/behavior.js";
import { emit, lookAround, lookAt, walkTo } from "../../../world/index.js";
import { endTrail, seesLeader } from "../leader.js";
import { speedOf } from "../motion.js";
import { quietened, walkUnseen } from "../route.js";
import { placeToLook, ruleOutTarget } from "../search.js";
import type { FollowerContext } from "../state.js";

/** For each cell that it is too far behind, it goes this many cells a second faster than the leader. */
const CATCH_UP = 2.5;
/** Its slowest walk, in cells a second. */
const STROLL = 0.8;
/** A leader who is out of sight counts as this many cells further off. */
const CORNER = 0.3;
/** A place on the trail counts as reached from this near, in cells. */
const ARRIVED = 0.5;
/** In seconds: it first calls out after so long with no sight of the leader, and then this often. */
const CALL_SECONDS = 8;

/** The leader's own pace, and more or less by how much too far behind it is. */
function paceFor({ agent: { memory, options } }: FollowerContext, excess: number): number {
  return Math.min(options.speed, Math.max(STROLL, speedOf(memory.fix!.velocity) + excess * CATCH_UP));
}

export function closeTheGap(): Behavior<FollowerContext> {
  return action("close the gap", (context) => {
    const { memory, options } = context.agent;
    const excess = memory.gap - options.followDistance;
    const speed = paceFor(context, excess);
    return walkUnseen(context, memory.fix!.position, speed, 1) === "failure" ? "failure" : "running";
  });
}

/** Goes to where it last had news of the leader. If they are not to be seen from there, the trail is spent. */
export function followTheTrail(): Behavior<FollowerContext> {
  return action("follow the trail", (context) => {
    const { memory, options } = context.agent;
    const fix = memory.fix!;
    // A leader who has only just gone round a corner or through a door may have stopped there, so it does not rush in.
    const isClose = !memory.isHurrying && (fix.source === "sight" || fix.source === "door");
    const speed = isClose
      ? paceFor(
          context,
          (context.time - fix.time) * speedOf(fix.velocity) + memory.gap - options.followDistance + CORNER,
        )
      : options.speed;
    const status = walkUnseen(context, fix.position, speed, ARRIVED);
    if (seesLeader(context)) return "success";
    if (status !== "running") endTrail(context, fix);
    return "running";
  });
}

export function lookInLikelyPlaces(): Behavior<FollowerContext> {
  return action("look in likely places", (context): Status => {
    const { memory, options } = context.agent;
    const { search } = memory;
    if (!search) return "success";
    const place = placeToLook(context, search);
    if (!place) lookAround(context);
    else if (walkUnseen(context, place, options.speed, ARRIVED) !== "running") ruleOutTarget(context, search);
    callOutIfDue(context);
    return "running";
  });
}

export function waitAndCallOut(): Behavior<FollowerContext> {
  return action("wait and call out", (context) => {
    watchLeader(context);
    callOutIfDue(context);
    return "running";
  });
}

/** It keeps quiet while it knows of an enemy. */
function callOutIfDue(context: FollowerContext): void {
  const { agent, time } = context;
  const { memory, position } = agent;
  const isBlocked = seesLeader(context);
  const since = Math.max(memory.calledAt, isBlocked ? -Infinity : (memory.fix?.time ?? 0));
  if (time < since + CALL_SECONDS || memory.enemies.length > 0) return;
  memory.calledAt = time;
  emit(context, isBlocked ? "cannot-follow" : "lost-leader", {
    target: memory.leader ?? undefined,
    position,
  });
}

export function stepAside(): Behavior<FollowerContext> {
  return action("step aside", (context) => {
    const { memory, options } = context.agent;
    const speed = quietened(context, Math.max(options.sneakSpeed, speedOf(memory.fix!.velocity) + STROLL));
    const status = walkTo(context, memory.aside!, { speed, within: 0.2 });
    if (status !== "running") memory.aside = null;
    return status;
  });
}

/** Stands, facing the leader or where they were. */
export function standBy(name: string): Behavior<FollowerContext> {
  return action(name, (context) => (watchLeader(context), "running"));
}

function watchLeader(context: FollowerContext): void {
  const { fix } = context.agent.memory;
  if (fix) lookAt(context, fix.position);
}
