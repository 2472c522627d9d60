import { likeliestCell } from "../../../believe/occupancy/map.js";
import type { Point } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { cellAt, centreOf } from "../../../space/cells.js";
import { canSee } from "../../../space/line-of-sight.js";
import { checkQuery, type PositionQuery, queryPositions } from "../../../space/positions/query.js";
import { lookAt } from "../../movement/context.js";
import { walkerOf } from "../../movement/trip.js";
import { walkTo } from "../../movement/walk-to.js";
import { isHunting } from "../beliefs/knowledge.js";
import { colleaguesInView, type GuardContext, teamMates } from "../context.js";
import { quarryOf } from "./chase.js";
import { huntOf } from "./search.js";

export interface PositionManner {
  /** Whether it keeps facing the target on the way, backing off if need be. By default it looks where it goes. */
  readonly watchesTarget?: boolean;
}

/** An answer is good for this many seconds. */
const ANSWER_SECONDS = 0.5;
/** Another place must score this many times better to draw a guard off the one that it chose. */
const LOYALTY = 1.2;

/** Goes to the place that a query picks, and stays there, watching for the target. It fails while there is none. */
export function takePosition<Data>(
  query: PositionQuery,
  { watchesTarget = false }: PositionManner = {},
): Behavior<GuardContext<Data>> {
  type Context = GuardContext<Data>;
  checkQuery(query);
  return guard<Context>(
    `there is a place to ${query.name}`,
    (context) => choosePosition(context, query) !== null,
    action<Context>(query.name, (context) => {
      const isThere = walkTo(context, choosePosition(context, query)!) !== "running";
      const target = believedPosition(context);
      if (target && (isThere || (watchesTarget && canSee(context.grid, context.guard.position, target))))
        lookAt(context, target);
      return "running";
    }),
  );
}

/** Asks a query from what this guard believes. Call it on every tick: it asks twice a second, and holds its choice. */
export function choosePosition<Data>(context: GuardContext<Data>, query: PositionQuery): Point | null {
  const { grid, guard, team, time } = context;
  const last = guard.stations.find((station) => station.query === query.name);
  if (last && time < last.chosenAt + ANSWER_SECONDS) return last.position;

  const { best, candidates } = queryPositions(
    grid,
    query,
    {
      from: guard.position,
      target: believedPosition(context),
      post: guard.post.position,
      others: placesOfOthers(context),
      walker: walkerOf(context),
      targetWalker: team.model.target,
      lineOfSight: team.functions.lineOfSight,
    },
    context.trace,
  );
  const held = last?.position && candidates.find(({ cell }) => cell === cellAt(grid, last.position!));
  const position = (best && held && held.score * LOYALTY >= best.score ? held : best)?.position ?? null;
  guard.stations = [
    ...guard.stations.filter((station) => station !== last),
    { query: query.name, position, chosenAt: time },
  ];
  return position;
}

/** Where it takes a target to be: where it is seen, else the likeliest cell of a hunt, else what it is looking into. */
export function believedPosition<Data>(context: GuardContext<Data>): Point | null {
  const { grid, guard, knowledge } = context;
  const quarry = quarryOf(context);
  if (quarry) return quarry.lastKnown;
  if (!isHunting(knowledge)) return guard.lead?.position ?? null;
  const { belief, lastKnown } = huntOf(context);
  const cell = likeliestCell(grid, belief);
  return cell < 0 ? lastKnown : centreOf(grid, cell);
}

/** Team-mates say where they are going. Of other colleagues it knows only what it sees. */
function placesOfOthers<Data>(context: GuardContext<Data>): Point[] {
  if (context.guard.knowledge) return colleaguesInView(context).map(({ position }) => position);
  return teamMates(context).map(({ position, stations }) => {
    const station = stations.findLast(({ chosenAt }) => context.time <= chosenAt + ANSWER_SECONDS);
    return station?.position ?? position;
  });
}
