import { copyGrid, largestArea } from "earshot";
import { bakeLevel, type MeshLevel, parseBakedLevel, saveBakedLevel, trianglesOf } from "earshot/mesh";
import { announce, type Check } from "../announce.js";
import { FIRST_REPORTED_SEED, type Flags } from "../flags.js";
import { roundTo } from "../round-to.js";
import { BASELINES } from "../search/baselines.js";
import { compare, percent } from "../search/compare.js";
import { buildingWith, timeSearches } from "./frames.js";
import { loadPublicMesh, MESH_NAMES, type MeshName } from "./levels.js";
import { buildNavMesh, unconnectedPairs } from "./navmesh.js";
import { compareSight } from "./sight-lines.js";

type Row = Record<string, number | string>;
type Part = (level: MeshLevel) => { row: Row; checks: Check[] };

const TARGETS = { missed: 5, unconnected: 2, found: 90, cost: 3, loading: 5 };
const SEARCHED: readonly MeshName[] = ["dungeon.obj", "Castle.glb", "tower-big.glb"];
const PAIRS = { sight: 20_000, paths: 1000 };

async function tabulate(title: string, names: readonly MeshName[], part: Part): Promise<boolean> {
  console.log(title);
  const results = [];
  for (const name of names) results.push({ name, ...part(await loadPublicMesh(name)) });
  console.table(Object.fromEntries(results.map(({ name, row }) => [name, row])));
  return announce(
    results.flatMap(({ name, checks }) =>
      checks.map(([claim, holds]): Check => [`${name}: ${claim}`, holds]),
    ),
  );
}

/** Sight against three-mesh-bvh, and connections against navcat. */
export function benchMeshTruth({ seed = FIRST_REPORTED_SEED }: Flags): Promise<boolean> {
  return tabulate(`${PAIRS.sight} sight lines and ${PAIRS.paths} paths a level.`, MESH_NAMES, (level) => {
    const { open, missed, hidden, invented } = compareSight(level, PAIRS.sight, seed);
    const unconnected = unconnectedPairs(level, PAIRS.paths, seed);
    const row = {
      open,
      "missed, %": percent(missed, open),
      hidden,
      invented,
      "unconnected, %": percent(unconnected.length, PAIRS.paths),
    };
    return {
      row,
      checks: [
        ["nobody is seen through a wall or a floor", invented === 0],
        [`at most ${TARGETS.missed}% of sight lines are missed`, row["missed, %"] <= TARGETS.missed],
        [
          `at most ${TARGETS.unconnected}% of navcat's connections are missing`,
          row["unconnected, %"] <= TARGETS.unconnected,
        ],
      ],
    };
  });
}

export function benchMeshSearch({ count = 300, seed = FIRST_REPORTED_SEED }: Flags): Promise<boolean> {
  const contenders = {
    Earshot: {},
    "Growing radius": BASELINES["Last known position, then a growing radius"],
  };
  return tabulate(
    `Hiders found by three guards in 60 s, %. ${count} paired episodes, from seed ${seed}.`,
    SEARCHED,
    ({ grid }) => {
      const row = compare(
        { habit: "hider", guards: 3, seconds: 60, grid: copyGrid(grid) },
        contenders,
        count,
        seed,
      );
      return { row, checks: [[`at least ${TARGETS.found}% are found`, row.Earshot >= TARGETS.found]] };
    },
  );
}

export function benchMeshSpeed({ seed = FIRST_REPORTED_SEED }: Flags): Promise<boolean> {
  return tabulate("Milliseconds. Frames are of five searching guards.", MESH_NAMES, (level) => {
    const [triangles, bytes] = [trianglesOf(level).opaque, saveBakedLevel(level)];
    const cells = largestArea(level.grid).length;
    const [layered, flat] = timeSearches([level.grid, buildingWith(cells)], seed);
    const [bake, load, navmesh] = [
      () => bakeLevel(triangles),
      () => parseBakedLevel(bytes),
      () => buildNavMesh(triangles, 0.25),
    ].map(medianTime);
    const figures = {
      cells,
      frame: layered.mean,
      flat: flat.mean,
      worst: layered.worst,
      "flat worst": flat.worst,
      bake,
      load,
      navcat: navmesh,
    };
    return {
      row: {
        ...Object.fromEntries(
          Object.entries(figures).map(([name, value]) => [name, roundTo(value, value < 1 ? 3 : 1)]),
        ),
        kB: Math.round(bytes.length / 1000),
      },
      checks: [
        [`a frame costs at most ${TARGETS.cost} times a flat one`, layered.mean <= TARGETS.cost * flat.mean],
        [`loading is ${TARGETS.loading} times as fast as navcat's build`, TARGETS.loading * load <= navmesh],
      ],
    };
  });
}

function medianTime(work: () => unknown): number {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[2];
}
