// The two libraries, each behind the same three calls.
import {
  action,
  type AgentContext,
  createWorld,
  defineKind,
  type Grid,
  isBlocked,
  type Point,
  stepWorld,
  walkTo,
} from "earshot";
import { createFindNearestPolyResult, DEFAULT_QUERY_FILTER, findNearestPoly, type NavMesh } from "navcat";
import { crowd, generateSoloNavMesh } from "navcat/blocks";
import { RADIUS, type Scene, SPEED } from "./scenes.js";

export const TICK = 1 / 30;

export interface Crowd {
  readonly step: () => void;
  readonly positions: () => Point[];
  /** A walker who has arrived is told to stand. It stays in the others' way. */
  readonly stop: (walker: number) => void;
}

type Walker = AgentContext<{ goal: Point | null }>;

const walker = defineKind(
  {
    name: "walker",
    parts: ["body"],
    tree: action<Walker>("walk", (context) => {
      const { goal } = context.agent.data;
      if (goal) walkTo(context, goal);
      return "running";
    }),
  },
  { radius: RADIUS, speed: SPEED },
);

/** The whole world is stepped, with its trees, its views and its input checks. */
export function onEarshot({ grid, trips }: Scene): Crowd {
  const agents = trips.map(({ from, to }) => ({
    kind: "walker" as const,
    position: from,
    data: { goal: to },
  }));
  const world = createWorld(grid, { kinds: { walker }, agents });
  return {
    step: () => stepWorld(world, TICK),
    positions: () => world.agents.map(({ position }) => position),
    stop: (i) => (world.agents[i].data.goal = null),
  };
}

export interface NavcatSetUp {
  /** How many times the sampling of velocities is refined. */
  readonly depth: number;
  /** In radii, how far off a neighbour is avoided. */
  readonly range: number;
}

export function onNavcat({ grid, trips }: Scene, { depth, range }: NavcatSetUp, voxel = 0.1): Crowd {
  const mesh = navMeshOf(grid, voxel);
  const all = crowd.create(RADIUS);
  // With its default budget, a large crowd would stand for seconds waiting for paths.
  all.maxIterationsPerUpdate = 20_000;
  const flags = crowd.CrowdUpdateFlags;
  const ids = trips.map(({ from, to }) => {
    const id = crowd.addAgent(all, mesh, [from.x, 0, from.y], {
      radius: RADIUS,
      height: 1,
      maxAcceleration: 30,
      maxSpeed: SPEED,
      collisionQueryRange: range * RADIUS,
      separationWeight: 0,
      updateFlags:
        flags.ANTICIPATE_TURNS | flags.OBSTACLE_AVOIDANCE | flags.OPTIMIZE_VIS | flags.OPTIMIZE_TOPO,
      queryFilter: DEFAULT_QUERY_FILTER,
      obstacleAvoidance: { ...crowd.DEFAULT_OBSTACLE_AVOIDANCE_PARAMS, adaptiveDepth: depth },
    });
    const result = createFindNearestPolyResult();
    const goal = findNearestPoly(result, mesh, [to.x, 0, to.y], [1, 1, 1], DEFAULT_QUERY_FILTER);
    crowd.requestMoveTarget(all, id, goal.nodeRef, goal.position);
    return id;
  });
  return {
    step: () => crowd.update(all, mesh, TICK),
    positions: () => ids.map((id) => ({ x: all.agents[id].position[0], y: all.agents[id].position[2] })),
    stop: (i) => crowd.resetMoveTarget(all, ids[i]),
  };
}

/** A square of floor for each open cell, worn back from the walls by the walkers' radius. */
function navMeshOf(grid: Grid, cellSize: number): NavMesh {
  const [positions, indices]: number[][] = [[], []];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (isBlocked(grid, { x, y })) continue;
      const first = positions.length / 3;
      positions.push(x, 0, y, x, 0, y + 1, x + 1, 0, y + 1, x + 1, 0, y);
      indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => first + corner));
    }
  }
  // The edge of a floor counts as a ledge, which takes one voxel more.
  const walkableRadiusVoxels = Math.round(RADIUS / cellSize) - 1;
  return generateSoloNavMesh(
    { positions, indices },
    {
      cellSize,
      cellHeight: 0.1,
      walkableRadiusVoxels,
      walkableRadiusWorld: RADIUS,
      walkableClimbVoxels: 2,
      walkableClimbWorld: 0.2,
      walkableHeightVoxels: 10,
      walkableHeightWorld: 1,
      walkableSlopeAngleDegrees: 45,
      borderSize: 0,
      minRegionArea: 8,
      mergeRegionArea: 400,
      maxSimplificationError: 1.3,
      maxEdgeLength: 0,
      maxVerticesPerPoly: 6,
      detailSampleDistance: 6,
      detailSampleMaxError: 1,
    },
  ).navMesh;
}
