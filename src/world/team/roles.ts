// An agent's part in its team's response. The coordinator gives out the usual roles, and a tree may take any other.
import { checkFields, checkObject, checkPoint, checkText } from "../../core/checks.js";
import { isSamePlace, type Point } from "../../core/point.js";
import { pointOn } from "../../space/grid/cells.js";
import { type AgentContext, type Context, inside } from "../context.js";

export type UsualRole = "searcher" | "partner" | "exit-cover" | "chaser" | "flanker" | "sentry";

export interface Assignment {
  readonly role: UsualRole | (string & {});
  /** The exit that it covers, the place that it flanks by, or the place that a searcher has said it will check. */
  readonly position: Point | null;
  /** The id of the agent whom a partner stays with. */
  readonly leader: string | null;
  readonly since: number;
  /** Whether its own tree took it. The coordinator then leaves the agent alone. */
  readonly isOwn: boolean;
}

export function hasRole({ agent }: AgentContext, role: Assignment["role"]): boolean {
  return agent.assignment?.role === role;
}

/** Takes a role, of the usual ones or of its own, and keeps it until `leaveRole`. Team-mates can read it. */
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

/** Gives up a role that it took. The coordinator gives it another within half a second. */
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
