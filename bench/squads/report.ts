import { announce, type Check } from "../announce.js";
import { roundTo } from "../round-to.js";
import { generateBuilding } from "./building.js";
import { type Cost, FRAMES, measure } from "./measure.js";
import { ACTIVITIES, type Scene } from "./scene.js";

/** By the side of a map, the squads that are tried on it. */
const SQUADS = new Map([
  [64, [5, 50]],
  [256, [5, 50]],
  [1024, [5, 50, 500]],
]);
const TARGET = { growth: 12, largerMap: 1.5, spike: 4, bytes: 1000 };

/** Prints what a frame of a whole squad costs, and says whether every target was met. */
export function benchSquads({ count = 3, seed = 1 }: { count?: number; seed?: number }): boolean {
  console.log(`${count} rounds of ${FRAMES} frames at 60 a second, seed ${seed}.`);
  const activities = Object.keys(ACTIVITIES) as Scene["activity"][];
  const casts = [...SQUADS].flatMap(([size, squads]) => {
    const building = generateBuilding(size, seed);
    return squads.map((guards) => ({ building, guards, seed }));
  });
  const costs = measure(
    activities.flatMap((activity) => casts.map((cast) => ({ ...cast, activity }))),
    count,
  );
  console.table(costs.map(rowOf));
  const checks = activities.flatMap((activity) =>
    checksOf(
      activity,
      costs.filter(({ scene }) => scene.activity === activity),
    ),
  );
  return announce(checks);
}

function checksOf(activity: Scene["activity"], costs: readonly Cost[]): Check[] {
  const costOf = (size: number, guards: number): Cost =>
    costs.find(({ scene }) => scene.building.width === size && scene.guards === guards)!;
  const atMost = (claim: string, value: number, limit: number): Check => [
    `${activity}: ${claim}, at most ${limit}: ${Number(value.toPrecision(3))}`,
    value <= limit,
  ];
  return [
    [`${activity}: every guard is still at it in the last frame`, costs.every(({ busy }) => busy === 1)],
    ...[5, 50].map((few) =>
      atMost(
        `${10 * few} guards against ${few}`,
        costOf(1024, 10 * few).mean / costOf(1024, few).mean,
        TARGET.growth,
      ),
    ),
    ...[5, 50].map((guards) =>
      atMost(
        `${guards} guards on 1024² against 256²`,
        costOf(1024, guards).mean / costOf(256, guards).mean,
        TARGET.largerMap,
      ),
    ),
    ...[...SQUADS.keys()].map((size) => {
      const { p99, mean } = costOf(size, 50);
      return atMost(
        `the 99th-percentile frame of 50 guards on ${size}² against the mean`,
        p99 / mean,
        TARGET.spike,
      );
    }),
    atMost("bytes allocated in a tick by each of 50 guards on 256²", costOf(256, 50).bytes, TARGET.bytes),
  ];
}

function rowOf({ scene, mean, p99, worst, bytes, collecting }: Cost): object {
  return {
    activity: scene.activity,
    map: scene.building.width,
    guards: scene.guards,
    "mean frame, ms": roundTo(mean, 3),
    "99th percentile": roundTo(p99, 3),
    worst: roundTo(worst, 2),
    "bytes a guard-tick": Math.round(bytes),
    "collecting, ms a second": roundTo(collecting, 2),
  };
}
