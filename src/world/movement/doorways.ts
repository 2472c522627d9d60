// Which door a body has to have opened, and when it is near enough to ask.
import { distance, type Point } from "../../core/point.js";
import { cellAt, centreOf, SHUT } from "../../space/grid/cells.js";
import type { Door } from "../../space/grid/fittings.js";
import { doorAt } from "../../space/grid/grid-changes.js";
import type { Grid } from "../../space/grid/grid.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import { gapFromPoint, obstaclesNear } from "../../space/paths/obstacles.js";
import type { Waypoint } from "../../space/paths/retrace.js";
import { isWide } from "../../space/paths/walker.js";
import type { AgentState } from "../state.js";
import type { PlannedPath } from "./mover.js";

/** A door is asked for from this near its cell's centre, or by a wide body from this near the place where it would touch. */
const DOOR_REACH = 1.2;
/** No more of a path's points than this are within that reach. */
const MOST_AHEAD = 24;

/** The door at a point, or a closed one that a body there would overlap, if that is wider than the door's cells. */
function doorUnder(grid: Grid, point: Point, radius: number): Door | undefined {
  if (!isWide({ radius }) && !grid.space) return doorAt(grid, point);
  return obstaclesNear(grid, point, radius, (cell) => (grid.flags[cell] & SHUT) !== 0)
    .filter((box) => gapFromPoint(box, point.x, point.y) < radius)
    .map(({ left, top, cell }) => grid.doors[grid.doorIndex.get(cell ?? top * grid.width + left)!])
    .find((door) => door && !door.open);
}

/** Whether the next stretch of a path ends at a door, which `doorInReach` will then have it ask for. */
export function leadsToDoor(grid: Grid, { points, next }: PlannedPath, radius: number): boolean {
  const door = doorUnder(grid, points[next], radius);
  if (!door || !grid.space) return door !== undefined;
  return points.slice(next, next + MOST_AHEAD).some((point) => doorAt(grid, point) === door);
}

/** The closed door that stops an agent from getting to the next point of its path, if it is near enough to ask. */
export function doorInReach(
  grid: Grid,
  { position, options }: AgentState,
  { points, next }: PlannedPath,
): Door | undefined {
  if (grid.space) return doorAhead(grid, position, points.slice(next, next + MOST_AHEAD), options.radius);
  const point = points[next];
  if (distance(position, point) > DOOR_REACH + 1) return undefined;
  const door = doorUnder(grid, point, options.radius);
  if (!door || door.open) return undefined;
  const doorway = isWide(options) ? point : centreOf(grid, cellAt(grid, point));
  return distance(position, doorway) < DOOR_REACH ? door : undefined;
}

/** On a 3D level, a path has points just before a door, and may pass close by one that it does not go through. */
function doorAhead(
  grid: Grid,
  position: Point,
  points: readonly Waypoint[],
  radius: number,
): Door | undefined {
  const reach = DOOR_REACH + Math.max(0, radius - BODY_RADIUS.default);
  for (const point of points) {
    if (point.link !== undefined || distance(position, point) >= reach) break;
    const door = doorAt(grid, point);
    if (door && !door.open) return door;
  }
  return undefined;
}
