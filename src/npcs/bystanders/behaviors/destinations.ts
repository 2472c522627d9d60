// The two places that are chosen and not named: somewhere to stand about, and somewhere away from the thief.
import { linearCurve } from "../../../core/curves.js";
import { distance, type Point } from "../../../core/point.js";
import { randomFloat } from "../../../core/random.js";
import { isBlocked } from "../../../space/cells.js";
import { doorAt } from "../../../space/grid-changes.js";
import { crowding, pathDistance } from "../../../space/positions/measures.js";
import { type PositionQuery, queryPositions } from "../../../space/positions/query.js";
import { fleeQuery } from "../../../space/positions/ready-made.js";
import { walkerOf } from "../../movement/trip.js";
import { type BystanderContext, othersInView } from "../context.js";

/** The longest walks, in cells. */
const WALK = { aside: 4, stroll: 9, flight: 12 };
/** Nobody stands about this near a seat, in cells. */
const CLEAR_OF_SEAT = 1.2;
const SIDES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

export function placeAside(context: BystanderContext): Point | null {
  return ask(context, standingRoom(context, "step aside", WALK.aside, linearCurve(2 * WALK.aside, 0)));
}

export function placeToStroll(context: BystanderContext): Point | null {
  return ask(context, standingRoom(context, "stroll", WALK.stroll, linearCurve(0, WALK.stroll / 2)));
}

export function placeAway(context: BystanderContext): Point | null {
  return ask(context, fleeQuery(WALK.flight));
}

/** Whether somebody standing here would be on a seat, or in or before a doorway or a narrow passage. */
export function isInTheWay({ grid, team }: BystanderContext, { x, y }: Point): boolean {
  const isNarrow = (point: Point): boolean =>
    doorAt(grid, point) !== undefined ||
    (!isBlocked(grid, point) &&
      SIDES.some((side) =>
        [-1, 1].every((way) => isBlocked(grid, { x: point.x + way * side.x, y: point.y + way * side.y })),
      ));
  return (
    team.state.seats.some(({ position }) => distance(position, { x, y }) < CLEAR_OF_SEAT) ||
    SIDES.some((side) => [-1, 0, 1].some((way) => isNarrow({ x: x + way * side.x, y: y + way * side.y })))
  );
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
    filters: [
      { name: "is out of the way", passes: (_survey, { position }) => !isInTheWay(context, position) },
    ],
    considerations: [
      { name: "not crowded", measure: crowding, curve: (others) => 1 / (1 + 4 * others) },
      { name: "the right walk", measure: pathDistance, curve: byWalk },
      { name: "whim", measure: () => randomFloat(context.body.random), curve: linearCurve(-2, 1) },
    ],
  };
}

function ask(context: BystanderContext, query: PositionQuery): Point | null {
  const { body, grid, team, trace } = context;
  const situation = {
    from: body.position,
    target: body.ladder.lastSeen?.position ?? null,
    others: othersInView(context).map(({ goal, position }) => goal ?? position),
    walker: walkerOf(context),
    lineOfSight: team.lineOfSight,
  };
  return queryPositions(grid, query, situation, trace).best?.position ?? null;
}
