// How many of a team respond to small signs, and who is best placed to.
import { distance, type Point } from "../../core/point.js";
import { isParalysed } from "../../sense/fear.js";
import { cellAt } from "../../space/grid/cells.js";
import { flood } from "../../space/paths/flood.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import type { Context } from "../context.js";
import { walkerOf } from "../movement/plan-path.js";

/** Each further responder takes this weight of signs. */
const WEIGHT_A_RESPONDER = 0.5;
/** In cells. */
export const PAIRING = 6;

/** Small signs never take more than half of a team from their posts, unless `responders` itself does. */
export function respondersFor(team: readonly Context[], weight: number): number {
  const { responders } = team[0].role.kind.options;
  const escalated = responders + Math.floor(weight / WEIGHT_A_RESPONDER);
  return Math.max(responders, Math.min(escalated, Math.ceil(team.length / 2)));
}

export function isMobile({ agent }: Context): boolean {
  return agent.options.speed > 0;
}

export function canRespond(member: Context): boolean {
  return isMobile(member) && !isParalysed(member.agent.fear);
}

export function isResponding({ agent }: Context): boolean {
  return agent.assignment !== null && agent.assignment.role !== "sentry";
}

/** Whether a member is near enough to a colleague at a place for the two to set off as a pair. */
export function areTogether({ agent, grid }: Context, place: Point): boolean {
  return distance(agent.position, place) < PAIRING && canSee(grid, agent.position, place);
}

/** Those of them who are within `responseRange` of a place on foot, the nearest first. */
export function withinResponseRange(members: readonly Context[], place: Point): Context[] {
  const range = members.at(0)?.role.kind.options.responseRange ?? 0;
  const near = members.filter((each) => canRespond(each) && distance(each.agent.position, place) <= range);
  if (near.length === 0) return [];
  const { grid } = near[0];
  const { cells, costs } = flood(grid, [place], { maxCost: range, reverse: true, ...walkerOf(near[0]) });
  return near
    .map((member) => ({ member, walk: costs[cells.indexOf(cellAt(grid, member.agent.position))] }))
    .filter(({ walk }) => walk !== undefined)
    .sort((a, b) => a.walk - b.walk)
    .map(({ member }) => member);
}

/** A new list, the nearest in a straight line first. */
export function nearestFirst(members: readonly Context[], place: Point): Context[] {
  return members
    .map((member) => ({ member, away: distance(member.agent.position, place) }))
    .sort((a, b) => a.away - b.away)
    .map(({ member }) => member);
}
