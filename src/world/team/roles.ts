// An agent's part in its team's response. The coordinator gives out the usual roles, and a tree may take any other.
import { checkFields, checkObject, checkPoint, checkText } from "../../core/checks.js";
import { isSamePlace, type Point } from "../../core/point.js";
import { pointOn } from "../../space/grid/cells.js";
import { type AgentContext, type Context, inside } from "../context.js";

/**
 * The roles that guards who share a belief are given automatically, as shown by `guard.role`.
 *
 * - `sentry`: keeps to its post or its route, in the state `patrol`.
 * - `searcher`: looks into a noise or a glimpse, or checks the likely places.
 * - `partner`: stays by a searcher and looks in other directions. A search has at most two partners, and only while at
 *   least three other guards search separately.
 * - `exit-cover`: stands at an exit, and leaves it only for a target within 2.5 cells of it.
 * - `chaser`: runs straight at the target.
 * - `flanker`: heads for where the target will be, by a way that the other chasers are not taking. That way may be
 *   about half as long again as the direct one.
 *
 * After an alarm, up to four guards cover the `exits` that the target could reach soonest, and at least one guard
 * searches. With no news they leave the exits one by one, the last when 60% of `searchSeconds` has passed. Otherwise,
 * if the target is probably in one small zone, the team covers its doorways while one guard goes in. With `roles:
 * false`, the guards who respond only chase and search.
 */
export type UsualRole = "searcher" | "partner" | "exit-cover" | "chaser" | "flanker" | "sentry";

/**
 * An agent's current role in its team. A tree reads it from `context.agent.assignment`, or from a team-mate. It is
 * saved.
 */
export interface Assignment {
  /** A `UsualRole`, or any name that was given to `takeRole`. */
  readonly role: UsualRole | (string & {});
  /** The exit to cover, the turning point of a flanker, or the place that a searcher has said it will check. */
  readonly position: Point | null;
  /** The id of the agent whom a partner stays with. */
  readonly leader: string | null;
  /** When the role was given, in simulated seconds. */
  readonly since: number;
  /** Whether the role came from `takeRole`. If so, the team's coordinator does not change it. */
  readonly isOwn: boolean;
}

/** Returns whether the agent currently has this role in its team. */
export function hasRole({ agent }: AgentContext, role: Assignment["role"]): boolean {
  return agent.assignment?.role === role;
}

/**
 * Gives the agent a role, either a `UsualRole` or a name of your own, until you call `leaveRole`. Team-mates can read
 * the role, and the team's coordinator gives the agent no other.
 *
 * The coordinator does not read trees. If your branch keeps a guard from responding to noises, take a role in it.
 * Otherwise the coordinator may choose that guard to respond.
 *
 * The built-in branches act on a `UsualRole` that you take. For example, this posts a guard at a place during hunts:
 * `actAs(squad, id, (context) => takeRole(context, "exit-cover", { position }))`.
 */
export function takeRole(
  context: AgentContext,
  role: Assignment["role"],
  details: { readonly position?: Point; readonly leader?: string } = {},
): void {
  checkText("A role", role);
  checkObject("A role's details", details);
  checkFields("detail of a role", details, ["position", "leader"]);
  const { position, leader = null } = details;
  if (position !== undefined) checkPoint("position", position);
  if (leader !== null) checkText("leader", leader);
  assign(inside(context), role, {
    position: position ? pointOn(context.grid, position) : null,
    leader,
    isOwn: true,
  });
}

/**
 * Ends a role that was taken with `takeRole`. The team's coordinator can give the agent another within half a second.
 */
export function leaveRole(context: AgentContext): void {
  const own = inside(context);
  if (own.agent.assignment?.isOwn) unassign(own);
}

/** Says whether anything changed. A bark about an old role is taken back. */
export function assign(
  context: Context,
  role: Assignment["role"],
  { position = null, leader = null, isOwn = false }: Partial<Assignment> = {},
): boolean {
  const { agent, time } = context;
  const old = agent.assignment;
  const isSameRole = old?.role === role && old.leader === leader && old.isOwn === isOwn;
  if (
    isSameRole &&
    (old.position && position ? isSamePlace(old.position, position) : !old.position && !position)
  )
    return false;
  if (!isSameRole) takeBackBark(context, role === "sentry");
  agent.assignment = { role, position, leader, since: time, isOwn };
  return true;
}

export function unassign(context: Context): void {
  takeBackBark(context, false);
  context.agent.assignment = null;
}

function takeBackBark({ agent }: Context, isStaying: boolean): void {
  const meaning = agent.bark?.meaning ?? "";
  if (ABOUT_ROLES.includes(meaning) || (isStaying && meaning.startsWith("check-"))) agent.bark = null;
}

const ABOUT_ROLES = ["cover-exit", "flank", "follow-me"];
