import { distance } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { selector } from "../../../decide/tree/selector.js";
import {
  type AgentContext,
  doubtedDoor,
  inState,
  lookAt,
  needsParts,
  type Self,
  walkTo,
} from "../../../world/index.js";

/** A route's point counts as passed from this near, in cells. */
const PASSING = 0.35;
/** A guard who is jostled less than this far from its post stays where it is. */
const AT_POST = 0.5;
/** The wait before trying again, where the way is barred. */
const BARRED_SECONDS = 1.5;

/** Walks its route for ever, or, with none, holds its post. */
export function patrol<Data>(): Behavior<AgentContext<Data>> {
  const hasRoute = ({ agent }: AgentContext<Data>): boolean => agent.route.length > 1;
  const branch = inState("patrol", selector(guard("it has a route", hasRoute, walkRoute()), holdPost()));
  return needsParts("patrol", ["body"], branch);
}

function walkRoute<Data>(): Behavior<AgentContext<Data>> {
  return action<AgentContext<Data>, { next: number; restUntil: number }>("walk the route", {
    remembers: { next: "count", restUntil: "number" },
    start: ({ agent }) => ({ next: nearestPoint(agent), restUntil: 0 }),
    tick(context, round) {
      const {
        agent: { route, options },
        time,
      } = context;
      if (watchesDoor(context)) return "running";
      round.next %= route.length;
      for (let passed = 0; passed < route.length && time >= round.restUntil; passed++) {
        const status = walkTo(context, route[round.next], {
          speed: patrolSpeed(context.agent),
          within: PASSING,
          through: !route[round.next].isStop,
        });
        if (status === "running") break;
        if (status === "failure") round.restUntil = time + BARRED_SECONDS;
        else if (route[round.next].isStop) round.restUntil = time + options.patrolPause;
        do round.next = (round.next + 1) % route.length;
        while (status === "failure" && !route[round.next].isStop);
      }
      return "running";
    },
  });
}

function holdPost<Data>(): Behavior<AgentContext<Data>> {
  return action<AgentContext<Data>, { isReturning: boolean; restUntil: number }>("hold the post", {
    remembers: { isReturning: "flag", restUntil: "number" },
    start: () => ({ isReturning: true, restUntil: 0 }),
    tick(context, duty) {
      const { agent, time } = context;
      if (watchesDoor(context)) return "running";
      duty.isReturning ||= time >= duty.restUntil && distance(agent.position, agent.post.position) > AT_POST;
      if (
        duty.isReturning &&
        walkTo(context, agent.post.position, { speed: patrolSpeed(agent), within: 0.05 }) !== "running"
      ) {
        Object.assign(duty, { isReturning: false, restUntil: time + BARRED_SECONDS });
      }
      if (!duty.isReturning) context.gaze = agent.post.facing;
      return "running";
    },
  });
}

/** It stops to see whether anybody closes a door that should be closed. */
function watchesDoor(context: AgentContext): boolean {
  const door = doubtedDoor(context);
  if (door) lookAt(context, door);
  return door !== null;
}

function nearestPoint({ route, position }: Self): number {
  return route.reduce(
    (best, point, i) => (distance(point, position) < distance(route[best], position) ? i : best),
    0,
  );
}

function patrolSpeed({ options }: Self): number {
  return Math.min(options.patrolSpeed, options.speed);
}
