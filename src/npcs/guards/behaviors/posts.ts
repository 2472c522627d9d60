// Holding its own post, and watching a colleague's that is empty.
import { distance } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { canWalkStraight } from "../../../space/paths/body.js";
import { type AgentContext, doubtedPost, lookAt, setAction, walkTo } from "../../../world/index.js";
import { BARRED_SECONDS, patrolSpeed, watchesDoor } from "./on-patrol.js";

/** A guard who is jostled less than this far from its post stays where it is. */
const AT_POST = 0.5;
/** An empty post is watched from this many cells away, which leaves its holder room to come back. */
const WATCHING = 2.5;

export function holdPost<Data>(): Behavior<AgentContext<Data>> {
  return action<AgentContext<Data>, { isReturning: boolean; restUntil: number }>("hold the post", {
    remembers: { isReturning: "flag", restUntil: "number" },
    start: () => ({ isReturning: true, restUntil: 0 }),
    tick(context, duty) {
      const { agent, time } = context;
      if (watchesDoor(context)) return "running";
      duty.isReturning ||= time >= duty.restUntil && distance(agent.position, agent.post.position) > AT_POST;
      if (duty.isReturning) {
        const status = walkTo(context, agent.post.position, { speed: patrolSpeed(agent), within: 0.05 });
        if (status !== "running")
          Object.assign(duty, { isReturning: false, restUntil: time + BARRED_SECONDS });
        setAction(context, (status === "success" && agent.route.at(0)?.action) || null);
      }
      if (!duty.isReturning) context.gaze = agent.post.facing;
      return "running";
    },
    abort: (context) => setAction(context, null),
  });
}

/** A guard who has a post of its own watches from there, or it would be missed in its turn. */
export function watchEmptyPost<Data>(): Behavior<AgentContext<Data>> {
  return guard<AgentContext<Data>>(
    "a colleague's post is empty",
    (context) => doubtedPost(context) !== null && !isDueAtPost(context),
    action("watch the empty post", (context) => {
      const { agent, grid } = context;
      const post = doubtedPost(context)!;
      if (!hasPost(context) && canWalkStraight(grid, agent.position, post, agent.options.radius))
        walkTo(context, post, { speed: patrolSpeed(agent), within: WATCHING + agent.options.radius });
      lookAt(context, post);
      return "running";
    }),
  );
}

function hasPost({ agent: { route, options } }: AgentContext): boolean {
  return route.length === 1 || (route.length === 0 && !options.roams);
}

function isDueAtPost(context: AgentContext): boolean {
  return hasPost(context) && distance(context.agent.position, context.agent.post.position) > AT_POST;
}
