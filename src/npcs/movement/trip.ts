// Planning a body's way to a place.
import { distance, type Point } from "../../core/point.js";
import { areaAt, areaLabels, nearestOpen } from "../../space/grid/areas.js";
import { isBlocked } from "../../space/grid/cells.js";
import { canWalkStraight, moveBody } from "../../space/paths/body.js";
import { findPath } from "../../space/paths/find-path.js";
import { smoothPath, tollAlong } from "../../space/paths/smooth-path.js";
import type { Walker } from "../../space/paths/walker.js";
import type { MoverContext } from "./context.js";
import type { Trip } from "./mover.js";

/** Up to this many cells, a straight line is tried before any search. */
export const SHORT_TRIP = 16;
/** Beyond this many, a way need not be the very shortest. */
export const LONG_TRIP = 64;
/** On a large map this makes a search ten or more times as quick, and its way a few per cent longer. */
const HASTE = 1.3;
const MOST_NODES = 200_000;
/** What a cell where the body got stuck costs it, in cells. */
const SNAG_COST = 30;

/** The doors that this body can open, and the places that it has learnt to avoid. */
export function walkerOf({ grid, body }: MoverContext): Walker {
  const {
    keys,
    options: { opensDoors },
  } = body;
  if (body.snags.length === 0) return { opensDoors, keys };
  return {
    opensDoors,
    keys,
    shunnedDoors: body.snags.flatMap(({ door }) => door ?? []),
    extraCost: (x, y) => (body.snags.some(({ cell }) => cell === y * grid.width + x) ? SNAG_COST : 0),
  };
}

export function straightTrip(context: MoverContext, goal: Point): Trip | null {
  const { grid, body, time } = context;
  if (distance(body.position, goal) > SHORT_TRIP || isBlocked(grid, goal)) return null;
  const end = roomAt(context, goal);
  const isClear =
    canWalkStraight(grid, body.position, end, body.options.radius) &&
    tollAlong(grid, body.position, end, walkerOf(context)) === 0;
  return isClear ? { goal, points: [end], next: 0, isComplete: true, plannedAt: time } : null;
}

export function planTrip(context: MoverContext, goal: Point): Trip {
  const { grid, body, time } = context;
  const walker = walkerOf(context);
  // Somebody on a table or across a moat is approached from the body's own side, without searching the whole map.
  const [labels, area] = [areaLabels(grid), areaAt(grid, body.position)];
  const aim =
    areaAt(grid, goal) === area ? goal : (nearestOpen(grid, goal, (cell) => labels[cell] === area) ?? goal);
  const haste = distance(body.position, aim) > LONG_TRIP ? HASTE : 1;
  const path = findPath(grid, body.position, aim, { closest: true, maxNodes: MOST_NODES, haste, ...walker });
  const isComplete = path.status === "found" && aim === goal;
  const end = isComplete && !isBlocked(grid, goal) ? [roomAt(context, goal)] : [];
  const points = smoothPath(grid, [body.position, ...path.points, ...end], {
    radius: body.options.radius,
    ...walker,
  });
  context.trace?.({
    stage: "chose",
    part: "pathfinding",
    label: path.status,
    values: { length: path.length },
  });
  return { goal, points, next: 1, isComplete, plannedAt: time };
}

/** The nearest place to an open point that has room for the body. */
function roomAt({ grid, body }: MoverContext, point: Point): Point {
  return moveBody(grid, point, { x: 0, y: 0 }, body.options.radius);
}
