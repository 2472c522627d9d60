// Asking a position query from what an agent believes, and holding its answer.
import { distance, type Point } from "../../core/point.js";
import { cellAt } from "../../space/grid/cells.js";
import {
  type PositionChoice,
  type PositionFilter,
  type PositionQuery,
  queryPositions,
  workOfQuery,
} from "../../space/positions/query.js";
import { isHunting, modelFor, usualSuspectOf } from "../beliefs/knowledge.js";
import { spendWork, takeTurn } from "../budget.js";
import { type AgentContext, type Context, inside } from "../context.js";
import { walkerOf } from "../movement/plan-path.js";
import type { AgentState, Station } from "../state.js";
import { inView, matesOf } from "./colleagues.js";
import { believedPosition, huntOf } from "./hunt.js";

/**
 * An answer is good for this many seconds. With no news of the target it is kept longer: the likeliest cell of
 * a spreading belief hops about, and an agent who answered every hop would run to and fro.
 */
const ANSWER_SECONDS = { usual: 0.5, withoutNews: 4 };
/** Another place must score this many times better to draw an agent off the one that it chose. */
const LOYALTY = 1.2;
/** An agent this near the place that it chose, in cells, still has a claim to it. */
const IN_PLACE = 0.5;

/**
 * Runs a position query from what the agent believes, and returns the chosen place or null. Call it on every tick.
 * `accepts` is one more filter. `target` replaces `believedPosition` as the query's target.
 *
 * The query runs twice a second if the budget allows, or every four seconds with no news of the target. The agent keeps
 * its place unless another scores a fifth better. The answer is remembered by the query's `name` and `within`, so give
 * different queries different names.
 *
 * It never takes a cell that a colleague has chosen. With private beliefs, it knows only the choices of colleagues in
 * view.
 */
export function choosePosition<Own extends AgentContext>(
  context: Own,
  query: PositionQuery,
  accepts?: (context: Own, place: Point) => boolean,
  target?: Point,
): Point | null {
  const own = inside(context);
  const { agent, knowledge, engine, time } = own;
  // Not remembered as an answer, or an agent would be slow to react to its first sight of a target.
  if ((query.needsTarget ?? true) && !target && !isHunting(knowledge) && !agent.lead) return null;
  const key = `${query.name} ${query.within}`;
  const last = agent.stations.find((station) => station.query === key);
  // An answer that is in use serves until the budget allows another. A first answer does not wait.
  if (last && (isStillGood(own, last) || (isInUse(last, time) && !takeTurn(own, 0)))) {
    last.usedAt = time;
    return last.position;
  }

  const suits: PositionFilter[] = accepts
    ? [{ name: "suits this guard", passes: (_, { position }) => accepts(context, position) }]
    : [];
  const { best, candidates } = ask(own, query, suits, target ?? believedPosition(context));
  spendWork(own, workOfQuery(candidates));
  const held = last?.position && candidates.find(({ cell }) => cell === cellAt(engine.grid, last.position!));
  const position = (best && held && held.score * LOYALTY >= best.score ? held : best)?.position ?? null;
  agent.stations = [
    ...agent.stations.filter((station) => station !== last),
    { query: key, position, chosenAt: time, usedAt: time },
  ];
  return position;
}

function isStillGood({ agent, knowledge, time }: Context, station: Station): boolean {
  const { position, chosenAt } = station;
  if (time < chosenAt + ANSWER_SECONDS.usual) return true;
  const hasNews =
    agent.heardAt > chosenAt ||
    agent.contacts.some(({ seenAt }) => seenAt > chosenAt) ||
    knowledge.tracks.some(({ newsAt }) => newsAt > chosenAt);
  return (
    position !== null && isInUse(station, time) && !hasNews && time < chosenAt + ANSWER_SECONDS.withoutNews
  );
}

function isInUse({ usedAt }: Station, time: number): boolean {
  return time < usedAt + ANSWER_SECONDS.usual;
}

function ask(
  context: Context,
  query: PositionQuery,
  suits: PositionFilter[],
  target: Point | null,
): PositionChoice {
  const { grid, agent, knowledge, engine, archetype, time } = context;
  // Team-mates say where they are going by radio, and other allies by a wave of the hand.
  const colleagues = [...matesOf(context), ...inView(context, (other) => other.knowledge !== knowledge)];
  const claims = colleagues.map((colleague) => placeClaimedBy(colleague, time));
  const taken = claims.flatMap((place) => (place ? cellAt(grid, place) : []));
  const isFree: PositionFilter = {
    name: "is not a colleague's",
    passes: (_, { cell }) => !taken.includes(cell),
  };
  const situation = {
    from: agent.position,
    target,
    post: agent.post.position,
    others: colleagues.map(({ position }, i) => claims[i] ?? position),
    walker: walkerOf(context),
    targetWalker: modelFor(engine, knowledge, huntOf(context)?.faction ?? usualSuspectOf(archetype.faction))
      .target,
    lineOfSight: archetype.lineOfSight,
  };
  return queryPositions(
    grid,
    { ...query, filters: [...(query.filters ?? []), isFree, ...suits] },
    situation,
    context.trace,
  );
}

function placeClaimedBy({ position, stations }: AgentState, time: number): Point | null {
  const holds = (station: Station): boolean =>
    station.position !== null && (isInUse(station, time) || distance(position, station.position) < IN_PLACE);
  return stations.findLast(holds)?.position ?? null;
}
