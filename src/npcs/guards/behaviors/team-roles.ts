// What a guard does in the roles that are shared by several branches.
import { bearing, distance } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { canSee } from "../../../space/sight/line-of-sight.js";
import {
  type AgentContext,
  explainRole,
  hasRole,
  huntOf,
  lookAt,
  quarryOf,
  type TeamMate,
  teamMates,
  walkTo,
} from "../../../world/index.js";
import { chooseGlance, type Glance, GLANCE, lookAhead } from "./glance.js";

/** In cells: how near to an exit it stands, and how far it may be jostled before it steps back. */
const AT_EXIT = { within: 0.3, jostled: 0.9 };
/** A place to flank by counts as passed from this near, in cells. */
const PASSING = 1;
/** In cells: a partner keeps between these distances from its leader. */
const ESCORT = { nearest: 1.6, furthest: 2.4 };
/** A partner looks this many radians to one side of where its leader is looking, and changes sides after so many seconds. */
const WATCHING = { angle: 1.3, seconds: 3 };

/** Runs to the exit that it was given, and watches the ways to it. */
export function coverExit<Data>(): Behavior<AgentContext<Data>> {
  const cover = action<AgentContext<Data>, { isThere: boolean; back: number; glance: Glance }>(
    "cover the exit",
    {
      remembers: { isThere: "flag", back: "number", glance: GLANCE },
      start: ({ agent, time }) => ({ isThere: false, back: agent.facing, glance: lookAhead(time) }),
      tick(context, post) {
        const { agent, time } = context;
        const exit = agent.assignment!.position!;
        post.isThere &&= distance(agent.position, exit) < AT_EXIT.jostled;
        if (distance(agent.position, exit) > 2 * AT_EXIT.jostled) post.back = bearing(exit, agent.position);
        post.isThere ||= walkTo(context, exit, { within: AT_EXIT.within }) !== "running";
        const quarry = quarryOf(context);
        if (quarry && canSee(context.grid, agent.position, quarry.lastKnown)) {
          if (post.isThere) lookAt(context, quarry.lastKnown);
        } else if (post.isThere) {
          if (time >= post.glance.until) post.glance = chooseGlance(context, huntOf(context)!, 0);
          // With no belief in view, it watches the way that it came.
          context.gaze = post.glance.direction ?? post.back;
        }
        return "running";
      },
    },
  );
  const isCovering = (context: AgentContext<Data>): boolean =>
    hasRole(context, "exit-cover") && context.agent.assignment!.position !== null;
  return guard("it is to cover an exit", isCovering, cover, explainRole);
}

/** Takes the way round that it was given. It ends when it has passed the turning point, or cannot get there. */
export function goRound<Data>(): Behavior<AgentContext<Data>> {
  const hasWayRound = (context: AgentContext<Data>): boolean =>
    hasRole(context, "flanker") && context.agent.assignment!.position !== null;
  const run = action<AgentContext<Data>>("go round", (context) =>
    walkTo(context, context.agent.assignment!.position!, { within: PASSING }) === "running"
      ? "running"
      : "failure",
  );
  return guard("it has a way round", hasWayRound, run, (context, holds) =>
    !holds && hasRole(context, "flanker") ? "it has no way round to take" : explainRole(context, holds),
  );
}

/** Stays a little behind its leader, and looks where the leader does not. */
export function backUp<Data>(speedOf: (context: AgentContext<Data>) => number): Behavior<AgentContext<Data>> {
  const escort = action<AgentContext<Data>, { isFollowing: boolean }>("back up its leader", {
    remembers: { isFollowing: "flag" },
    start: () => ({ isFollowing: false }),
    tick(context, escorting) {
      const { agent, time } = context;
      const leader = leaderOf(context)!;
      const gap = distance(agent.position, leader.position);
      const isBehindWall = !canSee(context.grid, agent.position, leader.position);
      escorting.isFollowing =
        isBehindWall || gap > (escorting.isFollowing ? ESCORT.nearest : ESCORT.furthest);
      const speed = gap > 2 * ESCORT.furthest ? agent.options.speed : speedOf(context);
      if (escorting.isFollowing) walkTo(context, leader.position, { speed, within: 1 });
      const glimpse = agent.contacts.find(({ stage }) => stage === "glimpsed");
      const side = Math.floor(time / WATCHING.seconds) % 2 === 0 ? 1 : -1;
      if (glimpse) lookAt(context, glimpse.position);
      else if (gap < 2 * ESCORT.furthest && !isBehindWall)
        context.gaze = bearing(agent.position, leader.position) + side * WATCHING.angle;
      return "running";
    },
  });
  return guard("it is a partner", (context) => leaderOf(context) !== undefined, escort, explainRole);
}

function leaderOf(context: AgentContext): TeamMate | undefined {
  if (!hasRole(context, "partner")) return undefined;
  return teamMates(context).find(({ id }) => id === context.agent.assignment!.leader);
}
