import { distance, type Point } from "../../../core/point.js";
import { isUnbroken } from "../../../core/stepper.js";
import type { Status } from "../../../decide/behavior.js";
import { standStill, walkTo } from "../../../world/index.js";
import { followWay, skirt } from "../../guards/behaviors/skirt.js";
import { hazardsOf } from "../dangers.js";
import type { BystanderContext } from "../state.js";

/** How near counts as there, in cells. */
const NEAR_ENOUGH = 0.2;
/** A walk that others have blocked further off than this, in cells, has failed. */
const ARMS_LENGTH = 1.6;
/** It gives up on a walk when one cell has taken this many seconds longer than it should, besides any wait at a door. */
const PATIENCE_SECONDS = 2;
const HAZARD_BERTH = { least: 3, liked: 6 };

/** One tick's walk, at the pace that the moment calls for. It does not set out for a place that it cannot reach. */
export function headFor(context: BystanderContext, goal: Point, within = NEAR_ENOUGH): Status {
  const { agent } = context;
  const { speed, strollSpeed } = agent.options;
  const pace = agent.memory.isHurried ? speed : Math.min(speed, strollSpeed);
  if (pace === 0 || isGettingNowhere(context, pace)) return "failure";
  const detour = agent.memory.isHurried ? "success" : goRoundHazards(context, goal, pace);
  if (detour !== "success") return detour;
  const status = walkTo(context, goal, { speed: pace, within });
  if (status === "success") return distance(agent.position, goal) <= ARMS_LENGTH ? "success" : "failure";
  if (status === "running" && agent.path?.isComplete !== false) return "running";
  standStill(context);
  return "failure";
}

/** Succeeds once the rest of the way is straight, and fails if every way passes a hazard. */
function goRoundHazards(context: BystanderContext, goal: Point, pace: number): Status {
  const { memory, position } = context.agent;
  if (memory.hazards.length === 0 || distance(position, goal) < ARMS_LENGTH) return "success";
  if (!memory.detour || distance(memory.detour.goal, goal) > 1) {
    const hazards = hazardsOf(context);
    if (hazards.length === 0) return "success";
    const { status, points } = skirt(context, hazards, goal, HAZARD_BERTH);
    if (status === "unreachable") return "failure";
    memory.detour = { goal, corners: points.slice(0, -1) };
  }
  const { corners } = memory.detour;
  if (followWay(context, corners, pace)) return "running";
  return corners.length === 0 ? "success" : "failure";
}

/** Somebody who is circling a knot of talkers is on the move, and so never counts as stuck. */
function isGettingNowhere({ agent, time }: BystanderContext, pace: number): boolean {
  const { position, options } = agent;
  const { headway } = agent.memory;
  const isSameWalk = isUnbroken(headway.lastAt, time);
  const isClimbing = agent.climb?.lastAt === headway.lastAt;
  headway.lastAt = time;
  if (!isSameWalk) agent.memory.detour = null;
  if (!isSameWalk || isClimbing || distance(headway.from, position) > 1)
    Object.assign(headway, { from: position, since: time });
  return time - headway.since > 1 / pace + options.doorPatience + PATIENCE_SECONDS;
}
