import { likeliestCell } from "../../../believe/occupancy/map.js";
import { checkChoice, checkFields, checkFunction, checkObject } from "../../../core/checks.js";
import { distance, type Point } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { cellAt, centreOf } from "../../../space/grid/cells.js";
import { checkQuery } from "../../../space/positions/check-query.js";
import {
  type PositionChoice,
  type PositionFilter,
  type PositionQuery,
  queryPositions,
} from "../../../space/positions/query.js";
import { canSee } from "../../../space/sight/line-of-sight.js";
import { lookAt } from "../../movement/context.js";
import { walkerOf } from "../../movement/trip.js";
import { walkTo } from "../../movement/walk-to.js";
import { isHunting } from "../beliefs/knowledge.js";
import { colleaguesInView, type GuardContext, teamMates } from "../context.js";
import type { GuardState, Station } from "../state.js";
import { quarryOf } from "./chase.js";
import { huntOf } from "./search.js";

export interface PositionManner<Data = unknown> {
  /** Whether it keeps facing the target on the way, backing off if need be. By default it looks where it goes. */
  readonly watchesTarget?: boolean;
  /** A last filter, for what depends on the guard and not only on the ground. */
  readonly accepts?: (context: GuardContext<Data>, place: Point) => boolean;
}

/**
 * An answer is good for this many seconds. With no news of the target it is kept longer: the likeliest cell of
 * a spreading belief hops about, and a guard who answered every hop would run to and fro.
 */
const ANSWER_SECONDS = { usual: 0.5, withoutNews: 4 };
/** Another place must score this many times better to draw a guard off the one that it chose. */
const LOYALTY = 1.2;
/** A guard this near the place that it chose, in cells, still has a claim to it. */
const IN_PLACE = 0.5;

/** Goes to the place that a query picks, and stays there, watching for the target. It fails while there is none. */
export function takePosition<Data>(
  query: PositionQuery,
  manner: PositionManner<Data> = {},
): Behavior<GuardContext<Data>> {
  type Context = GuardContext<Data>;
  checkQuery(query);
  checkManner(manner);
  const { watchesTarget = false, accepts } = manner;
  return guard<Context>(
    `there is a place to ${query.name}`,
    (context) => choosePosition(context, query, accepts) !== null,
    action<Context>(query.name, (context) => {
      const isThere = walkTo(context, choosePosition(context, query, accepts)!) !== "running";
      const target = believedPosition(context);
      if (target && (isThere || (watchesTarget && canSee(context.grid, context.guard.position, target))))
        lookAt(context, target);
      else if (isThere && query.around === "post") context.gaze = context.guard.post.facing;
      return "running";
    }),
  );
}

/** Asks a query from what this guard believes. Call it on every tick: it asks twice a second at most, and holds its choice. */
export function choosePosition<Data>(
  context: GuardContext<Data>,
  query: PositionQuery,
  accepts?: PositionManner<Data>["accepts"],
): Point | null {
  const { grid, guard, knowledge, time } = context;
  // Not remembered as an answer, or a guard would be slow to react to its first sight of a target.
  if ((query.needsTarget ?? true) && !isHunting(knowledge) && !guard.lead) return null;
  const key = `${query.name} ${query.within}`;
  const last = guard.stations.find((station) => station.query === key);
  if (last && isStillGood(context, last)) {
    last.usedAt = time;
    return last.position;
  }

  const { best, candidates } = ask(context, query, accepts);
  const held = last?.position && candidates.find(({ cell }) => cell === cellAt(grid, last.position!));
  const position = (best && held && held.score * LOYALTY >= best.score ? held : best)?.position ?? null;
  guard.stations = [
    ...guard.stations.filter((station) => station !== last),
    { query: key, position, chosenAt: time, usedAt: time },
  ];
  return position;
}

function isStillGood<Data>({ guard, knowledge, time }: GuardContext<Data>, station: Station): boolean {
  const { position, chosenAt } = station;
  if (time < chosenAt + ANSWER_SECONDS.usual) return true;
  const hasNews =
    guard.heardAt > chosenAt ||
    guard.contacts.some(({ seenAt }) => seenAt > chosenAt) ||
    knowledge.tracks.some(({ newsAt }) => newsAt > chosenAt);
  return (
    position !== null && isInUse(station, time) && !hasNews && time < chosenAt + ANSWER_SECONDS.withoutNews
  );
}

function isInUse({ usedAt }: Station, time: number): boolean {
  return time < usedAt + ANSWER_SECONDS.usual;
}

function ask<Data>(
  context: GuardContext<Data>,
  query: PositionQuery,
  accepts: PositionManner<Data>["accepts"],
): PositionChoice {
  const { grid, guard, team, time } = context;
  // Team-mates say where they are going by radio, and other colleagues by a wave of the hand.
  const colleagues = guard.knowledge ? colleaguesInView(context) : teamMates(context);
  const claims = colleagues.map((colleague) => placeClaimedBy(colleague, time));
  const taken = claims.flatMap((place) => (place ? cellAt(grid, place) : []));
  const filters: PositionFilter[] = [
    ...(query.filters ?? []),
    { name: "is not a colleague's", passes: (_, { cell }) => !taken.includes(cell) },
  ];
  if (accepts)
    filters.push({ name: "suits this guard", passes: (_, { position }) => accepts(context, position) });
  const situation = {
    from: guard.position,
    target: believedPosition(context),
    post: guard.post.position,
    others: colleagues.map(({ position }, i) => claims[i] ?? position),
    walker: walkerOf(context),
    targetWalker: team.model.target,
    lineOfSight: team.functions.lineOfSight,
  };
  return queryPositions(grid, { ...query, filters }, situation, context.trace);
}

function placeClaimedBy({ position, stations }: GuardState, time: number): Point | null {
  const holds = (station: Station): boolean =>
    station.position !== null && (isInUse(station, time) || distance(position, station.position) < IN_PLACE);
  return stations.findLast(holds)?.position ?? null;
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

function checkManner<Data>(manner: PositionManner<Data>): void {
  checkObject("takePosition's second argument", manner);
  checkFields("option", manner, ["watchesTarget", "accepts"]);
  checkChoice("watchesTarget", manner.watchesTarget ?? false, [true, false]);
  if (manner.accepts !== undefined) checkFunction("accepts", manner.accepts);
}
