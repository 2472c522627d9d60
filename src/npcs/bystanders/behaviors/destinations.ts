// The two places that are chosen and not named: somewhere to stand about, and somewhere away from whoever alarmed it.
import { linearCurve } from "../../../core/curves.js";
import { distance, type Point } from "../../../core/point.js";
import { randomFloat } from "../../../core/random.js";
import { crowding, pathDistance } from "../../../space/positions/measures.js";
import { type PositionQuery, queryPositions, workOfQuery } from "../../../space/positions/query.js";
import { fleeQuery } from "../../../space/positions/ready-made.js";
import { alliesInView, eyeAt, peersInView, spendWork, walkerOf } from "../../../world/index.js";
import { hazardNear, isNearHazard, threatOf } from "../dangers.js";
import { isInPassage } from "../seats.js";
import type { BystanderContext } from "../state.js";

/** The longest walks, in cells. */
const WALK = { aside: 4, stroll: 9, flight: 12 };
/** Standing about this near a seat, in cells, is being in the way. */
const CLEAR_OF_SEAT = 1.2;
/** A place in the way is chosen only if there is no other, as in a corridor. These are shares of its score. */
const LAST_RESORT = { hazard: 0.000001, seat: 0.0001, passage: 0.01 };

export function placeAside(context: BystanderContext): Point | null {
  const hazard = hazardNear(context, context.agent.position);
  if (hazard) return ask(context, fleeQuery(WALK.stroll), hazard);
  return ask(context, standingRoom(context, "step aside", WALK.aside, linearCurve(2 * WALK.aside, 0)));
}

export function placeToStroll(context: BystanderContext): Point | null {
  return ask(context, standingRoom(context, "stroll", WALK.stroll, linearCurve(0, WALK.stroll / 2)));
}

export function placeAway(context: BystanderContext): Point | null {
  return ask(context, fleeQuery(WALK.flight));
}

/** 1 where somebody could stand about and hinder nobody, and nearly 0 by a hazard, by a seat or in a passage. */
export function outOfTheWay(context: BystanderContext, point: Point): number {
  const { grid, common } = context;
  if (isNearHazard(context, point)) return LAST_RESORT.hazard;
  if (common.seats.some(({ position }) => distance(position, point) < CLEAR_OF_SEAT)) return LAST_RESORT.seat;
  return isInPassage(grid, point) ? LAST_RESORT.passage : 1;
}

function standingRoom(
  context: BystanderContext,
  name: string,
  within: number,
  byWalk: (walk: number) => number,
): PositionQuery {
  return {
    name,
    within,
    needsTarget: false,
    considerations: [
      { name: "out of the way", measure: (_survey, { position }) => outOfTheWay(context, position) },
      { name: "not crowded", measure: crowding, curve: (others) => 1 / (1 + 4 * others) },
      { name: "the right walk", measure: pathDistance, curve: byWalk },
      { name: "whim", measure: () => randomFloat(context.agent.random), curve: linearCurve(-2, 1) },
    ],
  };
}

function ask(
  context: BystanderContext,
  query: PositionQuery,
  target = threatOf(context).position,
): Point | null {
  const { agent, grid, trace } = context;
  const situation = {
    from: agent.position,
    target,
    others: [
      ...peersInView(context).map(({ memory, position }) => memory.goal ?? position),
      ...alliesInView(context).flatMap(({ kind, position }) => (kind === agent.kind ? [] : position)),
    ],
    walker: walkerOf(context),
    lineOfSight: eyeAt(context, agent.position).lineOfSight,
  };
  const { best, candidates } = queryPositions(grid, query, situation, trace);
  spendWork(context, workOfQuery(candidates));
  return best?.position ?? null;
}
