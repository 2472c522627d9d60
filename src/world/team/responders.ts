// How many of a team respond to small signs, and who is best placed to.
import { distance, type Point } from "../../core/point.js";
import { isParalysed } from "../../sense/fear.js";
import { cellAt } from "../../space/grid/cells.js";
import { flood } from "../../space/paths/flood.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import { bark } from "../barks/bark.js";
import type { Context } from "../context.js";
import { walkerOf } from "../movement/plan-path.js";
import { assign } from "./roles.js";

/** Each further responder takes this weight of signs. */
const WEIGHT_A_RESPONDER = 0.5;
/** In cells. */
export const PAIRING = 6;

/** Small signs never take more than half of a team from their posts, unless `responders` itself does. */
export function respondersFor(team: readonly Context[], weight: number): number {
  const { responders } = team[0].archetype.kind.options;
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

/** Makes one the partner of another, who calls it over if that is new. */
export function makePartner(member: Context, leader: Context): void {
  if (assign(member, "partner", { leader: leader.agent.id }))
    bark(leader, "follow-me", { listener: member.agent.id });
}

/** Those of them who are within `responseRange` of a place on foot, the nearest first. */
export function withinResponseRange(members: readonly Context[], place: Point): Context[] {
  const range = members.at(0)?.archetype.kind.options.responseRange ?? 0;
  const near = members.filter((each) => canRespond(each) && distance(each.agent.position, place) <= range);
  // Those of one size, with the same keys and passes, share a flood.
  const floods = new Map<string, ReturnType<typeof flood>>();
  const walkOf = (member: Context): number | undefined => {
    const { radius, opensDoors, keys, passes } = walkerOf(member);
    const walker = { radius, opensDoors, keys, passes };
    const key = JSON.stringify(walker);
    if (!floods.has(key))
      floods.set(key, flood(member.grid, [place], { maxCost: range, reverse: true, ...walker }));
    const { cells, costs } = floods.get(key)!;
    return costs[cells.indexOf(cellAt(member.grid, member.agent.position))];
  };
  return near
    .map((member) => ({ member, walk: walkOf(member) ?? Infinity }))
    .filter(({ walk }) => walk < Infinity)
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
