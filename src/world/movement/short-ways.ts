// Ways that are made from a known one and a short search or two, in place of a long search.
import { distance, type Point } from "../../core/point.js";
import { searchPath, type Waypoint } from "../../space/paths/find-path.js";
import type { Walker } from "../../space/paths/walker.js";
import { spendWork } from "../budget.js";
import type { Context } from "../context.js";
import type { AgentState } from "../state.js";

/** The most cells that a short search expands. */
const SHORT_SEARCH = 1000;
/** An agent who has walked on is near one of so many points at the start of its way. */
const FIRST_POINTS = 64;
/** In cells: how near a team-mate must be to be followed, and how near its goal must be to the agent's own. */
const NEAR = { mate: 32, goal: 16 };

/** A way that starts where the agent was some ticks ago, made to start where it is. Null if it is not near that way. */
export function rejoin(
  context: Context,
  way: readonly Waypoint[],
  walker: Walker,
): readonly Waypoint[] | null {
  if (way.length === 0) return way;
  const { position } = context.agent;
  const gaps = way.slice(0, FIRST_POINTS).map((point) => distance(point, position));
  const nearest = gaps.indexOf(Math.min(...gaps));
  const start = shortWay(context, position, way[nearest], walker);
  return start && [...start, ...way.slice(nearest + 1)];
}

/** The nearest team-mate who is on its way to much the same goal, by a way that this agent can take too. */
export function guideTo({ agent, budget }: Context, goal: Point): AgentState | null {
  let [guide, least]: [AgentState | null, number] = [null, NEAR.mate];
  for (const { agent: mate } of budget.members) {
    const { path, position, climb } = mate;
    if (mate === agent || climb || !path?.isComplete || distance(path.goal, goal) > NEAR.goal) continue;
    const gap = distance(position, agent.position);
    if (gap < least && walksAlike(agent, mate)) [guide, least] = [mate, gap];
  }
  return guide;
}

/** The way to a guide, along its path, and on to the goal. Null if either end takes more than a short search. */
export function tagAlong(
  context: Context,
  guide: AgentState,
  goal: Point,
  walker: Walker,
): Waypoint[] | null {
  const { points, next } = guide.path!;
  const middle = [guide.position, ...points.slice(next)];
  const start = shortWay(context, context.agent.position, guide.position, walker);
  const end = start && shortWay(context, middle.at(-1)!, goal, walker);
  return end && [...start, ...middle, ...end];
}

function walksAlike(agent: AgentState, mate: AgentState): boolean {
  return (
    agent.obstacles.length === 0 &&
    agent.options.radius <= mate.options.radius &&
    agent.options.opensDoors === mate.options.opensDoors &&
    mate.keys.every((key) => agent.keys.includes(key)) &&
    mate.passes.every((pass) => agent.passes.includes(pass))
  );
}

function shortWay(context: Context, from: Point, to: Point, walker: Walker): Waypoint[] | null {
  const work = { done: 0, pauseAt: Infinity };
  const search = searchPath(context.grid, from, to, { ...walker, maxNodes: SHORT_SEARCH }, work);
  const { status, points } = search.next().value!;
  spendWork(context, work.done);
  return status === "found" ? points : null;
}
