// Getting somewhere without passing somebody.
import { distance, type Point } from "../../../core/point.js";
import { cellAt, centreOf } from "../../../space/grid/cells.js";
import { findPath, type Path } from "../../../space/paths/find-path.js";
import { smoothPath } from "../../../space/paths/smooth-path.js";
import { canSee } from "../../../space/sight/line-of-sight.js";
import { type AgentContext, walkerOf } from "../../../world/index.js";

/** In cells: it never comes nearer than the first, and keeps beyond the second if that costs little. */
const BERTH = { least: 1.75, liked: 4 };
/** What a cell costs for each cell that it lies inside the liked berth. */
const UNEASE = 2;
const MOST_NODES = 20_000;

/** The corners of a way that keeps clear of a threat. Without one, it ends as near to the goal as it safely can. */
export function skirt(context: AgentContext, threat: Point, goal: Point): Pick<Path, "status" | "points"> {
  const { grid, agent } = context;
  const own = walkerOf(context);
  // One who is too near already may still back away.
  const least = Math.min(BERTH.least, distance(agent.position, threat));
  const underfoot = cellAt(grid, agent.position);
  const extraCost = (x: number, y: number, cell: number): number => {
    const centre = centreOf(grid, cell);
    const away = distance(centre, threat);
    const usual = own.extraCost?.(x, y, cell) ?? 0;
    if (away >= BERTH.liked || !canSee(grid, threat, centre)) return usual;
    return away < least && cell !== underfoot ? Infinity : usual + UNEASE * (BERTH.liked - away);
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
