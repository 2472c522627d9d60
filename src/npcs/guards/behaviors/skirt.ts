// Getting somewhere without passing somebody.
import { distance, type Point } from "../../../core/point.js";
import { cellAt, centreOf } from "../../../space/grid/cells.js";
import { findPath, type Path } from "../../../space/paths/find-path.js";
import { smoothPath } from "../../../space/paths/smooth-path.js";
import { canSee } from "../../../space/sight/line-of-sight.js";
import { type AgentContext, walkerOf, walkTo } from "../../../world/index.js";

/** In cells: it never comes nearer than `least`, and keeps beyond `liked` if that costs little. */
export interface Berth {
  readonly least: number;
  readonly liked: number;
}

const BERTH: Berth = { least: 1.75, liked: 4 };
/** A corner counts as turned from this near, in cells. */
const CORNER = 0.4;
/** What a cell costs for each cell that it lies inside the liked berth. */
const UNEASE = 2;
const MOST_NODES = 20_000;

/** The corners of a way that keeps clear of one threat or several. Without one, it ends as near to the goal as it safely can. */
export function skirt(
  context: AgentContext,
  threat: Point | readonly Point[],
  goal: Point,
  berth = BERTH,
): Pick<Path, "status" | "points"> {
  const { grid, agent } = context;
  const own = walkerOf(context);
  // One who is too near already may still back away.
  const threats = [threat]
    .flat()
    .map((at) => ({ at, least: Math.min(berth.least, distance(agent.position, at)) }));
  const underfoot = cellAt(grid, agent.position);
  const extraCost = (x: number, y: number, cell: number): number => {
    const centre = centreOf(grid, cell);
    let cost = own.extraCost?.(x, y, cell) ?? 0;
    for (const { at, least } of threats) {
      const away = distance(centre, at);
      if (away >= berth.liked || !canSee(grid, at, centre)) continue;
      if (away < least && cell !== underfoot) return Infinity;
      cost += UNEASE * (berth.liked - away);
    }
    return cost;
  };
  const walker = { ...own, extraCost };
  const { status, points } = findPath(grid, agent.position, goal, {
    ...walker,
    closest: true,
    maxNodes: MOST_NODES,
  });
  const corners = smoothPath(grid, [agent.position, ...points.slice(1)], walker);
  return { status, points: corners.slice(1) };
}

/** Whether a place is far enough from a threat to stop at. */
export function isClearOf(threat: Point, place: Point): boolean {
  return distance(threat, place) >= BERTH.liked;
}

/** Walks a way for this tick, dropping the corners that it turns, and says whether it is still under way. */
export function followWay(context: AgentContext, way: Point[], speed?: number): boolean {
  for (; way.length > 0; way.shift()) {
    const status = walkTo(context, way[0], { within: CORNER, speed });
    if (status !== "success") return status === "running";
  }
  return false;
}
