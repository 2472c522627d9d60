import { distance } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { selector } from "../../../decide/tree/selector.js";
import { walkTo } from "../../movement/walk-to.js";
import type { GuardContext } from "../context.js";
import type { GuardState } from "../state.js";
import { inState } from "./in-state.js";

/** A route's point counts as passed from this near, in cells. */
const PASSING = 0.35;
/** A guard who is jostled less than this far from its post stays where it is. */
const AT_POST = 0.5;
/** The wait before trying again, where the way is barred. */
const BARRED_SECONDS = 1.5;

/** Walks its route for ever, or, with none, holds its post. */
export function patrol<Data>(): Behavior<GuardContext<Data>> {
  const hasRoute = ({ guard }: GuardContext<Data>): boolean => guard.route.length > 1;
  return inState("patrol", selector(guard("it has a route", hasRoute, walkRoute()), holdPost()));
}

function walkRoute<Data>(): Behavior<GuardContext<Data>> {
  return action<GuardContext<Data>, { next: number; restUntil: number }>("walk the route", {
    start: ({ guard }) => ({ next: nearestPoint(guard), restUntil: 0 }),
    tick(context, round) {
      const {
        guard: { route, options },
        time,
      } = context;
      for (let passed = 0; passed < route.length && time >= round.restUntil; passed++) {
        const status = walkTo(context, route[round.next], {
          speed: patrolSpeed(context.guard),
          within: PASSING,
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

function holdPost<Data>(): Behavior<GuardContext<Data>> {
  return action<GuardContext<Data>, { isReturning: boolean; restUntil: number }>("hold the post", {
    start: () => ({ isReturning: true, restUntil: 0 }),
    tick(context, duty) {
      const { guard, time } = context;
      duty.isReturning ||= time >= duty.restUntil && distance(guard.position, guard.post.position) > AT_POST;
      if (
        duty.isReturning &&
        walkTo(context, guard.post.position, { speed: patrolSpeed(guard), within: 0.05 }) !== "running"
      ) {
        Object.assign(duty, { isReturning: false, restUntil: time + BARRED_SECONDS });
      }
      if (!duty.isReturning) context.gaze = guard.post.facing;
      return "running";
    },
  });
}

function nearestPoint({ route, position }: GuardState): number {
  return route.reduce(
    (best, point, i) => (distance(point, position) < distance(route[best], position) ? i : best),
    0,
  );
}

function patrolSpeed({ options }: GuardState): number {
  return Math.min(options.patrolSpeed, options.speed);
}
