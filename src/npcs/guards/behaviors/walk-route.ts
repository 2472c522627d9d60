import { distance, wrapAngle } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { hasOrders } from "../../../space/paths/route-stop.js";
import { type AgentContext, type Self, setAction, walkTo } from "../../../world/index.js";
import { BARRED_SECONDS, patrolSpeed, watchesDoor } from "./on-patrol.js";

/** In cells: a route's point counts as passed from this near, and a stop that has orders as reached. */
const WITHIN = { passing: 0.35, orders: 0.1 };
/** It has turned to a stop's facing once it is within this many radians. */
const TURNED = 0.05;

interface Round {
  next: number;
  restUntil: number;
  /** The index of the stop whose orders it is carrying out. */
  stop: number | null;
}

export function walkRoute<Data>(): Behavior<AgentContext<Data>> {
  return action<AgentContext<Data>, Round>("walk the route", {
    remembers: { next: "count", restUntil: "number", "stop?": "count" },
    start: ({ agent }) => ({ next: nearestPoint(agent), restUntil: 0, stop: null }),
    tick(context, round) {
      if (!watchesDoor(context) && !staysAtStop(context, round)) walkOn(context, round);
      return "running";
    },
    abort: (context) => setAction(context, null),
  });
}

/** It stays for the stop's wait, and for as long as the turn takes if that is longer. */
function staysAtStop(context: AgentContext, round: Round): boolean {
  if (round.stop === null) return false;
  const { agent, time } = context;
  const facing = agent.route[round.stop]?.facing ?? agent.facing;
  if (time < round.restUntil || Math.abs(wrapAngle(facing - agent.facing)) > TURNED) {
    context.gaze = facing;
    return true;
  }
  round.stop = null;
  setAction(context, null);
  return false;
}

function walkOn(context: AgentContext, round: Round): void {
  const { agent, time } = context;
  const { route, options } = agent;
  round.next %= route.length;
  for (let passed = 0; passed < route.length && time >= round.restUntil && round.stop === null; passed++) {
    const point = route[round.next];
    const status = walkTo(context, point, {
      speed: patrolSpeed(agent),
      within: hasOrders(point) ? WITHIN.orders : WITHIN.passing,
      through: !point.isStop,
    });
    if (status === "running") return;
    if (status === "failure") round.restUntil = time + BARRED_SECONDS;
    else if (point.isStop) round.restUntil = time + (point.wait ?? options.patrolPause);
    if (status === "success" && (point.facing ?? point.action) !== undefined) {
      round.stop = round.next;
      setAction(context, point.action ?? null);
    }
    do round.next = (round.next + 1) % route.length;
    while (status === "failure" && !route[round.next].isStop);
  }
}

function nearestPoint({ route, position }: Self): number {
  return route.reduce(
    (best, point, i) => (distance(point, position) < distance(route[best], position) ? i : best),
    0,
  );
}
