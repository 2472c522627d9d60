import { distance, type Point } from "earshot";
import { type Crowd, TICK } from "./crowds.js";
import { RADIUS, type Scene } from "./scenes.js";

export interface Outcome {
  /** The time that each tick took, in milliseconds, until all had arrived. */
  readonly ticks: readonly number[];
  readonly arrived: number;
  /** In seconds. One who never arrives counts as taking the longest time allowed. */
  readonly meanTrip: number;
  /** The least distance between two centres, as a share of touching. */
  readonly closest: number;
}

/** How near to its goal a walker has arrived, in cells. It is near enough when somebody else is standing there. */
const ARRIVAL = 1;
const LONGEST_SECONDS = 180;

export function measure(crowd: Crowd, { trips }: Scene, mostTicks = LONGEST_SECONDS / TICK): Outcome {
  const ticks: number[] = [];
  const walking = new Set(trips.keys());
  let [seconds, closest] = [0, Infinity];
  while (walking.size > 0 && ticks.length < mostTicks) {
    const start = performance.now();
    crowd.step();
    ticks.push(performance.now() - start);
    seconds += walking.size * TICK;
    const positions = crowd.positions();
    for (const i of walking) {
      if (distance(positions[i], trips[i].to) > ARRIVAL) continue;
      walking.delete(i);
      crowd.stop(i);
    }
    closest = leastDistance(positions, closest);
  }
  const [arrived, meanTrip] = [trips.length - walking.size, seconds / trips.length];
  return { ticks, arrived, meanTrip, closest: closest / (2 * RADIUS) };
}

function leastDistance(points: readonly Point[], least: number): number {
  const sorted = points.toSorted((a, b) => a.x - b.x);
  sorted.forEach((point, i) => {
    for (let j = i + 1; j < sorted.length && sorted[j].x - point.x < least; j++)
      least = Math.min(least, distance(point, sorted[j]));
  });
  return least;
}
