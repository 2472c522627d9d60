// Paths on a layered floor. A search runs over the cells. Where a body cannot walk straight from one cell of the result
// to the next, a second search over the voxels of those two cells finds its way.
import { hypot } from "../../core/maths.js";
import { distance, type Point } from "../../core/point.js";
import { SHUT } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { moveBody } from "../paths/body.js";
import { BODY_RADIUS } from "../paths/body-radius.js";
import { type Frontier, improves, offer, takeBest, withFrontier } from "../paths/frontier.js";
import { estimateFrom, type Heuristic } from "../paths/heuristic.js";
import { mayCross } from "../paths/passes.js";
import { type Path, shortestLink, type Waypoint } from "../paths/retrace.js";
import { canStandIn, offerWithExtraCost, type Search, type Walker } from "../paths/walker.js";
import { ROOM_MARGIN, type Voxels } from "./bake.js";
import { isSweepClear, walkOver } from "./bodies.js";
import { centreOf, type Layers, voxelUnder } from "./cells.js";
import { clearanceOn, pointOfVoxel } from "./voxels.js";

/** A step to a voxel costs this many times more for each metre of room that the body lacks there. */
const SQUEEZE_COST = 200;

export function offerSteps(
  layers: Layers,
  grid: Grid,
  frontier: Frontier,
  cell: number,
  walker: Search,
  heuristic?: Heuristic,
): void {
  const { starts, ends, lengths, rooms } = layers.steps;
  const { centres } = layers.cells;
  const { flags, extraCost, restrictions } = grid;
  const { radius = BODY_RADIUS.default } = walker;
  const here = frontier.cost[cell];
  const halfOfHere = 1 + extraCost[cell] / 2;
  for (let edge = starts[cell]; edge < starts[cell + 1]; edge++) {
    const next = ends[edge];
    const cost = here + lengths[edge] * (halfOfHere + extraCost[next] / 2);
    if (!improves(frontier, next, cost)) continue;
    if (rooms[edge] < radius && !isWayOut(layers, cell, next, radius)) continue;
    if (
      restrictions &&
      !(walker.reverse ? mayCross(grid, next, cell, walker) : mayCross(grid, cell, next, walker))
    )
      continue;
    if (flags[next] !== 0 || walker.extraCost)
      offerWithExtraCost(grid, frontier, cell, next, cost, walker, heuristic);
    else if (!heuristic) offer(frontier, next, cell, cost, cost);
    else
      offer(
        frontier,
        next,
        cell,
        cost,
        cost + estimateFrom(heuristic, centres[3 * next] | 0, centres[3 * next + 1] | 0),
      );
  }
}

/** A body that starts in a cell that is too tight for it may go on to a roomier one. */
function isWayOut({ voxels, cells }: Layers, cell: number, next: number, radius: number): boolean {
  const room = voxels.rooms[cells.roomiest[cell]];
  return room < radius && voxels.rooms[cells.roomiest[next]] > room;
}

/** The cell's centre if the body has room there, and otherwise where it has most. */
export function standingPlaceIn(layers: Layers, cell: number, radius: number): Point {
  const { voxels, cells, nearWalls } = layers;
  const centre = centreOf(layers, cell);
  if (cells.clearances[cell] >= radius) return centre;
  const clearance = clearanceOn(voxels, voxelUnder(layers, centre), centre.x, centre.y, nearWalls);
  return clearance - ROOM_MARGIN >= radius ? centre : pointOfVoxel(voxels, cells.roomiest[cell]);
}

export function walkThrough(
  layers: Layers,
  grid: Grid,
  cells: readonly number[],
  from: Point,
  to: Point | null,
  walker: Walker,
): Omit<Path, "status"> {
  const { radius = BODY_RADIUS.default } = walker;
  const points: Waypoint[] = [walkOver(layers, from, 0, 0)];
  let length = 0;
  const walkTo = (end: Point, first: number, second: number): void => {
    const start = points.at(-1)!;
    const stops = (cell: number): boolean =>
      !canStandIn(grid, cell, walker) || !mayCross(grid, first, cell, walker);
    const isStraight = isSweepClear(layers, grid, start, end, radius, stops);
    for (const point of [
      ...(isStraight ? [] : voxelsBetween(layers, grid, start, end, first, second, radius)),
      end,
    ]) {
      const gap = distance(points.at(-1)!, point);
      if (gap > 0) points.push(point);
      length += gap;
    }
  };
  const last = cells.at(-1)!;
  // A goal in a closed door stays where it is, so that the door is opened.
  const end =
    to && !(grid.flags[last] & SHUT)
      ? moveBody(grid, to, { x: 0, y: 0 }, radius)
      : standingPlaceIn(layers, last, radius);
  for (let i = 1; i < cells.length; i++) {
    const [before, cell] = [cells[i - 1], cells[i]];
    const link = shortestLink(grid, before, cell, walker, stepLength(layers, before, cell));
    if (link) {
      walkTo(standingPlaceIn(layers, before, radius), before, before);
      const { x, y, z } = standingPlaceIn(layers, cell, radius);
      points.push({ x, y, z, link: link.id });
      length += link.length;
    } else walkTo(cell === last ? end : standingPlaceIn(layers, cell, radius), before, cell);
  }
  walkTo(end, last, last);
  return { points, length };
}

function stepLength({ steps: { starts, ends, lengths } }: Layers, cell: number, next: number): number {
  for (let edge = starts[cell]; edge < starts[cell + 1]; edge++)
    if (ends[edge] === next) return lengths[edge];
  return Infinity;
}

/** A* over the voxels of two cells. It gives the points between the two ends, and takes the roomiest way if none is wide enough. */
function voxelsBetween(
  layers: Layers,
  grid: Grid,
  from: Point,
  to: Point,
  first: number,
  second: number,
  radius: number,
): Point[] {
  const { voxels } = layers;
  const { points, rooms, cells } = voxels;
  const [start, goal] = [voxelUnder(layers, from), voxelUnder(layers, to)];
  if (start < 0 || goal < 0) return [];
  const search = (frontier: Frontier): Point[] => {
    offer(frontier, start, -1, 0, 0);
    let voxel: number;
    while ((voxel = takeBest(frontier)) >= 0 && voxel !== goal) {
      for (let way = 0; way < 8; way++) {
        const next = neighbourOf(voxels, voxel, way);
        if (next < 0 || (cells[next] !== first && cells[next] !== second && cells[next] !== cells[goal]))
          continue;
        const [x, y] = [points[3 * next], points[3 * next + 1]];
        const stride = hypot(x - points[3 * voxel], y - points[3 * voxel + 1]);
        const cost = frontier.cost[voxel] + stride * (1 + SQUEEZE_COST * Math.max(0, radius - rooms[next]));
        if (improves(frontier, next, cost))
          offer(frontier, next, voxel, cost, cost + hypot(x - to.x, y - to.y));
      }
    }
    const between: Point[] = [];
    while (voxel >= 0 && (voxel = frontier.parent[voxel]) >= 0)
      if (rooms[voxel] >= radius) between.unshift(pointOfVoxel(voxels, voxel));
    return between;
  };
  return withFrontier(grid, search, Math.ceil(rooms.length / grid.flags.length));
}

/** Ways 0 to 3 are the sides, and 4 to 7 the corners, which must be reached round both sides. It is negative if there is none. */
export function neighbourOf({ sides }: Pick<Voxels, "sides">, voxel: number, way: number): number {
  const next = sides[4 * voxel + (way & 3)];
  if (way < 4 || next < 0) return next;
  const other = sides[4 * voxel + ((way + 1) & 3)];
  const corner = sides[4 * next + ((way + 1) & 3)];
  return other >= 0 && sides[4 * other + (way & 3)] === corner ? corner : -1;
}
