import { announce, type Check } from "../announce.js";
import type { Flags } from "../flags.js";
import { type Crowd, type NavcatSetUp, onEarshot, onNavcat } from "./crowds.js";
import { measure, type Outcome } from "./measure.js";
import { type Scene, SCENES } from "./scenes.js";

const WALKERS = [50, 200, 1000];
const TARGET = { lead: 5, trip: 1.1, closest: 0.8 };
/** navcat's default sampling, and the cheapest that still avoids. Earshot is judged against the better in each measure. */
const SET_UPS: Record<string, NavcatSetUp> = {
  "navcat, default": { depth: 5, range: 6 },
  "navcat, quickest": { depth: 1, range: 4 },
};
/** Ticks are timed over the first 15 seconds, while nearly everybody is walking. */
const TIMED_TICKS = 450;

interface Result extends Outcome {
  readonly name: string;
  readonly milliseconds: number;
}

/** Races navcat's crowd over the same trips. `count` picks one number of walkers. */
export function benchCrowd({ count, seed = 100_000 }: Flags): boolean {
  const contenders: [string, (scene: Scene) => Crowd][] = [
    ["Earshot", onEarshot],
    ...Object.entries(SET_UPS).map(([name, setUp]): [string, (scene: Scene) => Crowd] => [
      name,
      (scene) => onNavcat(scene, setUp),
    ]),
  ];
  for (const makeScene of Object.values(SCENES)) {
    const warmUp = makeScene(100, seed + 1);
    for (const [, start] of contenders) measure(start(warmUp), warmUp);
  }

  const [rows, checks]: [object[], Check[]] = [[], []];
  for (const walkers of count ? [count] : WALKERS) {
    for (const [map, makeScene] of Object.entries(SCENES)) {
      const scene = makeScene(walkers, seed);
      const results = contenders.map(([name, start]) => resultOf(name, start, scene));
      rows.push(...results.map((result) => ({ map, walkers, ...rowOf(result) })));
      checks.push(...judge(`${map}, ${walkers}`, walkers, results));
    }
  }
  console.log(`Seed ${seed}.`);
  console.table(rows);
  return announce(checks);
}

/** The time is the median of three runs, since one collection of another contender's garbage outlasts a small run. */
function resultOf(name: string, start: (scene: Scene) => Crowd, scene: Scene): Result {
  const outcome = measure(start(scene), scene);
  const reruns = [1, 2].map(() => measure(start(scene), scene, TIMED_TICKS));
  const times = [outcome, ...reruns].map(({ ticks }) => {
    const timed = ticks.slice(0, TIMED_TICKS);
    return timed.reduce((sum, time) => sum + time) / timed.length;
  });
  return { ...outcome, name, milliseconds: times.sort((a, b) => a - b)[1] };
}

function rowOf({ name, milliseconds, arrived, meanTrip, closest }: Result): object {
  const [time, trip, share] = [milliseconds, meanTrip, closest].map((value) => Number(value.toPrecision(3)));
  return { name, "ms a tick": time, arrived, "mean trip, s": trip, "closest, of touching": share };
}

function judge(scene: string, walkers: number, [ours, ...theirs]: readonly Result[]): Check[] {
  const lead = Math.min(...theirs.map(({ milliseconds }) => milliseconds)) / ours.milliseconds;
  const trip = ours.meanTrip / Math.min(...theirs.map(({ meanTrip }) => meanTrip));
  return [
    [`${scene}: at least ${TARGET.lead} × as fast: ${lead.toFixed(1)}`, lead >= TARGET.lead],
    [`${scene}: all arrive: ${ours.arrived}`, ours.arrived === walkers],
    [`${scene}: the mean trip is at most ${TARGET.trip} × as long: ${trip.toFixed(2)}`, trip <= TARGET.trip],
    [
      `${scene}: never closer than ${TARGET.closest} of touching: ${ours.closest.toFixed(2)}`,
      ours.closest >= TARGET.closest,
    ],
  ];
}
