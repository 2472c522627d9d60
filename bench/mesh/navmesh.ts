// navcat's navmesh of the same triangles, for a person, and whether Earshot connects what that does.
import { createRandom, findPath, isBlocked, nearestOpen, type Point, randomFloat } from "earshot";
import { type MeshLevel, trianglesOf } from "earshot/mesh";
import * as navcat from "navcat";
import { generateSoloNavMesh } from "navcat/blocks";

const PERSON = { radius: 0.3, height: 1.8, step: 0.5, slope: 45 };
const CELL_HEIGHT = 0.1;

/** The other settings are those of navcat's own examples. */
export function buildNavMesh(
  { positions, indices }: ReturnType<typeof trianglesOf>["opaque"],
  cellSize: number,
): navcat.NavMesh {
  return generateSoloNavMesh(
    { positions, indices },
    {
      cellSize,
      cellHeight: CELL_HEIGHT,
      walkableRadiusWorld: PERSON.radius,
      walkableRadiusVoxels: Math.ceil(PERSON.radius / cellSize),
      walkableClimbWorld: PERSON.step,
      walkableClimbVoxels: Math.round(PERSON.step / CELL_HEIGHT),
      walkableHeightWorld: PERSON.height,
      walkableHeightVoxels: Math.round(PERSON.height / CELL_HEIGHT),
      walkableSlopeAngleDegrees: PERSON.slope,
      borderSize: 0,
      minRegionArea: 8,
      mergeRegionArea: 20,
      maxSimplificationError: 1.3,
      maxEdgeLength: 12,
      maxVerticesPerPoly: 5,
      detailSampleDistance: 6 * cellSize,
      detailSampleMaxError: CELL_HEIGHT,
    },
  ).navMesh;
}

/** Of so many random pairs of places that navcat finds a whole path between, those that Earshot finds none between. */
export function unconnectedPairs(level: MeshLevel, pairs: number, seed: number): [Point, Point][] {
  const { grid } = level;
  const mesh = buildNavMesh(trianglesOf(level).opaque, 0.15);
  const random = createRandom(seed, "connections");
  const somewhere = (): navcat.Vec3 =>
    navcat.findRandomPoint(mesh, navcat.DEFAULT_QUERY_FILTER, () => randomFloat(random)).position;
  // A navmesh lies only roughly on the floor, so a place may be moved by up to a metre.
  const onFloor = ([x, y, z]: navcat.Vec3): Point => {
    const point = level.toCells({ x, y, z });
    const nearest = isBlocked(grid, point) ? nearestOpen(grid, point)! : point;
    return Math.hypot(nearest.x - point.x, nearest.y - point.y, nearest.z! - point.z!) <= 1 ? nearest : point;
  };
  const unconnected: [Point, Point][] = [];
  for (let done = 0; done < pairs;) {
    const [from, to] = [somewhere(), somewhere()];
    const { flags } = navcat.findPath(mesh, from, to, [0.1, 0.5, 0.1], navcat.DEFAULT_QUERY_FILTER);
    if (!(flags & navcat.FindPathResultFlags.COMPLETE_PATH)) continue;
    done++;
    const ends: [Point, Point] = [onFloor(from), onFloor(to)];
    if (isBlocked(grid, ends[0]) || findPath(grid, ...ends).status !== "found") unconnected.push(ends);
  }
  return unconnected;
}
