import type { Clock } from "../core/clock.js";
import type { Sound } from "../core/percept.js";
import { bearing, copyPoint, distance, type Point } from "../core/point.js";
import { enqueue, type TimedQueue } from "../core/timed-queue.js";
import { type Acoustics, routeSound } from "../space/acoustics.js";
import type { Grid } from "../space/grid.js";
import { noiseKindOf, type NoiseKinds, rangeOfNoise } from "./noise-kinds.js";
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
  kinds: NoiseKinds = {},
): Sound[] {
  const sounds: Sound[] = [];
  for (const [i, noise] of noises.entries()) {
    const { position, kind = null, source } = noise;
    if (source !== undefined && listener.ignores?.(source, kind)) continue;
    const range = rangeOfNoise(`noises[${i}]`, noise, kinds);
    if (noiseKindOf(kinds, kind).routed) {
      const route = routeSound(grid, position, listener.position, range, acoustics);
      if (route) sounds.push({ kind, direction: route.direction, loudness: 1 - route.distance / range });
    } else {
      const loudness = 1 - distance(listener.position, position) / range;
      const direction = bearing(listener.position, position);
      if (loudness > 0) sounds.push({ kind, direction, loudness, place: copyPoint(position) });
    }
  }
  return sounds;
}

export function queueNoises(queue: TimedQueue<Noise>, noises: readonly Noise[], clock: Clock): void {
  for (const { position, range, kind, source, time } of noises)
    enqueue(queue, clock, { position: copyPoint(position), range, kind, source }, time);
}
