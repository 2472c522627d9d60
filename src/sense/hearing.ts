import type { Clock } from "../core/clock.js";
import type { Sound } from "../core/percept.js";
import { copyPoint, type Point } from "../core/point.js";
import { enqueue, type TimedQueue } from "../core/timed-queue.js";
import { type Acoustics, routeSound } from "../space/acoustics.js";
import type { Grid } from "../space/grid.js";
import type { Noise } from "./truth.js";

export interface Listener {
  readonly position: Point;
  /** Whether a noise of this kind, from this source, is one that it knows and tunes out. */
  readonly ignores?: (source: string, kind: string | null) => boolean;
}

/** What a listener hears of some noises. */
export function hearNoises(
  grid: Grid,
  listener: Listener,
  noises: readonly Noise[],
  acoustics: Acoustics,
): Sound[] {
  const sounds: Sound[] = [];
  for (const { position, range, kind = null, source } of noises) {
    if (source !== undefined && listener.ignores?.(source, kind)) continue;
    const route = routeSound(grid, position, listener.position, range, acoustics);
    if (route) sounds.push({ kind, direction: route.direction, loudness: 1 - route.distance / range });
  }
  return sounds;
}

export function queueNoises(queue: TimedQueue<Noise>, noises: readonly Noise[], clock: Clock): void {
  for (const { position, range, kind, source, time } of noises)
    enqueue(queue, clock, { position: copyPoint(position), range, kind, source }, time);
}
