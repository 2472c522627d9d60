import { isDeepStrictEqual } from "node:util";
import { copyGrid, findPath, type Grid, type Path, type Point } from "earshot";
import { announce } from "../announce.js";
import { gridOf, type Trip, tripsOn } from "../racing/moving-ai.js";
import { type Contender, race, type Result } from "../racing/race.js";
import { checkLead, rowsOf } from "../racing/verdicts.js";
import { pathCost, withCosts } from "./ground.js";
import { onNgraph, onPathfinding } from "./rivals.js";

const TARGET = { even: 80, costed: 8 };
const LARGE_MAPS = [
  "dao/brc202d",
  "bg512/AR0011SR",
  "rooms/16room_000",
  "mazes/maze512-8-0",
  "random/random512-25-0",
];
const SMALL_MAPS = ["dao/arena", "dao/den312d"];
const TRIPS = { even: 100, costed: 20, other: 12 };
/** Sums of the same steps in another order differ by less than this. */
const ROUNDING = 1e-6;

/** Prints what the best path costs to find, beside two peers, and says whether every target was met. */
export function benchPaths({ count = 3, seed = 1 }: { count?: number; seed?: number }): boolean {
  const large = LARGE_MAPS.map((map) => raceOnEvenGround(map, TRIPS.even, count));
  const small = SMALL_MAPS.map((map) => raceOnEvenGround(map, TRIPS.even, count));
  const costed = raceOnCostedGround(LARGE_MAPS[0], seed, count);
  // These go last, so that the peer is judged on code that has only ever seen nodes of one shape.
  const jumping = raceOnEvenGround(LARGE_MAPS[0], TRIPS.even, count, "JumpPointFinder");
  const cloned = raceOnEvenGround(LARGE_MAPS[0], TRIPS.other, count, "AStarFinder", "cloned");
  const heats = [...large, ...small, costed, jumping, cloned];
  console.log(`${count} rounds, each on a new grid, with costs from seed ${seed}.`);
  console.table(heats.flatMap(({ map, results }) => rowsOf(results, "path").map((row) => ({ map, ...row }))));
  return announce([
    ["Every path costs what the peer's does", heats.every(({ agree }) => agree)],
    ...large.flatMap(({ map, results: [later, first, theirs] }) =>
      [later, first].map((ours) =>
        checkLead(TARGET.even, ours, { ...theirs, name: `pathfinding on ${map} (${ours.name})` }),
      ),
    ),
    checkLead(TARGET.costed, costed.results[0], ...costed.results.slice(1)),
  ]);
}

interface Heat {
  readonly map: string;
  /** Earshot's is first. */
  readonly results: Result<unknown>[];
  readonly agree: boolean;
}

function raceOnEvenGround(
  map: string,
  tripCount: number,
  rounds: number,
  search: "AStarFinder" | "JumpPointFinder" = "AStarFinder",
  freshGrid: "wiped" | "cloned" = "wiped",
): Heat {
  const [grid, trips] = [gridOf(map), tripsOn(map, tripCount)];
  const rival = onPathfinding(grid, trips, search, freshGrid);
  const earlier = tripsOn(map, tripCount, 0).filter(
    (trip) => !trips.some((other) => isDeepStrictEqual(other, trip)),
  );
  const [later, first, theirs] = race(
    [earshot(grid, trips, earlier), earshot(grid, trips), rival],
    tripCount,
    rounds,
  );
  const paths = theirs.answers.map((path) => path.map(([x, y]) => ({ x, y })));
  return {
    map,
    results: [later, first, theirs],
    agree: [later, first].every(({ answers }) => costAlike(grid, answers, [paths])),
  };
}

function raceOnCostedGround(map: string, seed: number, rounds: number): Heat {
  const [grid, trips] = [withCosts(gridOf(map), seed), tripsOn(map, TRIPS.costed)];
  const [ours, ...theirs] = race([earshot(grid, trips), ...onNgraph(grid, trips)], trips.length, rounds);
  const paths = theirs.map(({ answers }) => answers.map((path) => path.map(({ data }) => data)));
  return {
    map: `${map} with costs`,
    results: [ours, ...theirs],
    agree: costAlike(grid, ours.answers, paths),
  };
}

/** Each round starts on a new copy of the grid, on which only the `earlier` trips have been asked for. */
function earshot(level: Grid, trips: readonly Trip[], earlier: readonly Trip[] = []): Contender<Path> {
  let grid = level;
  return {
    name: earlier.length > 0 ? "Earshot, after other trips" : "Earshot, on a new grid",
    prepare(job) {
      if (job > 0) return;
      grid = copyGrid(level);
      for (const { from, to } of earlier) findPath(grid, from, to);
    },
    run: (job) => findPath(grid, trips[job].from, trips[job].to),
  };
}

function costAlike(grid: Grid, ours: readonly Path[], byRival: readonly Point[][][]): boolean {
  return ours.every(
    ({ status, points }, job) =>
      status === "found" &&
      byRival.every((paths) => Math.abs(pathCost(grid, paths[job]) - pathCost(grid, points)) < ROUNDING),
  );
}
