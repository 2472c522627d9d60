import { findPath, type Grid, type Path, type Point } from "earshot";
import { announce } from "../announce.js";
import { gridOf, type Trip, tripsOn } from "../racing/moving-ai.js";
import { type Contender, race, type Result } from "../racing/race.js";
import { checkLead, rowsOf } from "../racing/verdicts.js";
import { pathCost, withCosts } from "./ground.js";
import { onNgraph, onPathfinding } from "./rivals.js";

const TARGET = { even: 80, costed: 8 };
const MAIN_MAP = "dao/brc202d";
const OTHER_MAPS = [
  "dao/arena",
  "dao/den312d",
  "bg512/AR0011SR",
  "rooms/16room_000",
  "mazes/maze512-8-0",
  "random/random512-25-0",
];
const TRIPS = { main: 60, costed: 20, other: 12 };
/** Sums of the same steps in another order differ by less than this. */
const ROUNDING = 1e-6;

/** Prints what the best path costs to find, beside two peers, and says whether every target was met. */
export function benchPaths({ count = 4, seed = 1 }: { count?: number; seed?: number }): boolean {
  const main = raceOnEvenGround(MAIN_MAP, TRIPS.main, 2 * count);
  const costed = raceOnCostedGround(seed, count);
  const others = OTHER_MAPS.map((map) => raceOnEvenGround(map, TRIPS.other, count));
  // These go last, so that the peer is judged on code that has only ever seen nodes of one shape.
  const jumping = raceOnEvenGround(MAIN_MAP, TRIPS.other, count, "JumpPointFinder");
  const cloned = raceOnEvenGround(MAIN_MAP, TRIPS.other, count, "AStarFinder", "cloned");
  const heats = [main, jumping, cloned, costed, ...others];
  console.log(`At least ${count} rounds, with costs from seed ${seed}.`);
  console.table(heats.flatMap(({ map, results }) => rowsOf(results, "path").map((row) => ({ map, ...row }))));
  return announce([
    ["Every path costs what the peer's does", heats.every(({ agree }) => agree)],
    checkLead(TARGET.even, main.results[0], main.results[1]),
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
  const [ours, theirs] = race([earshot(grid, trips), rival], tripCount, rounds);
  const paths = theirs.answers.map((path) => path.map(([x, y]) => ({ x, y })));
  return { map, results: [ours, theirs], agree: costAlike(grid, ours.answers, [paths]) };
}

function raceOnCostedGround(seed: number, rounds: number): Heat {
  const [grid, trips] = [withCosts(gridOf(MAIN_MAP), seed), tripsOn(MAIN_MAP, TRIPS.costed)];
  const [ours, ...theirs] = race([earshot(grid, trips), ...onNgraph(grid, trips)], trips.length, rounds);
  const paths = theirs.map(({ answers }) => answers.map((path) => path.map(({ data }) => data)));
  return {
    map: `${MAIN_MAP} with costs`,
    results: [ours, ...theirs],
    agree: costAlike(grid, ours.answers, paths),
  };
}

function earshot(grid: Grid, trips: readonly Trip[]): Contender<Path> {
  return { name: "Earshot", run: (job) => findPath(grid, trips[job].from, trips[job].to) };
}

function costAlike(grid: Grid, ours: readonly Path[], byRival: readonly Point[][][]): boolean {
  return ours.every(
    ({ status, points }, job) =>
      status === "found" &&
      byRival.every((paths) => Math.abs(pathCost(grid, paths[job]) - pathCost(grid, points)) < ROUNDING),
  );
}
