import { type Clock, toFlicks } from "../core/clock.js";
import type { Sound } from "../core/percept.js";
import { copyPoint, type Point } from "../core/point.js";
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

/** Noises that wait for the tick that they fall in, earliest first, so that none is lost between two. */
export type NoiseQueue = { readonly noise: Noise; readonly flicks: number }[];

/** Call this before the clock advances through the frame. */
export function queueNoises(queue: NoiseQueue, noises: readonly Noise[], clock: Clock): void {
  const frameStart = clock.tick * clock.step + clock.carry + clock.skipped;
  for (const { position, range, kind, source, time } of noises) {
    const flicks = time === undefined ? frameStart : toFlicks(time);
    queue.push({ noise: { position: copyPoint(position), range, kind, source }, flicks });
  }
  if (noises.length > 0) queue.sort((a, b) => a.flicks - b.flicks);
}

/** Removes and returns the noises that were made before the tick just taken. */
export function takeDueNoises(queue: NoiseQueue, clock: Clock): Noise[] {
  const now = clock.tick * clock.step + clock.skipped;
  const firstLater = queue.findIndex(({ flicks }) => flicks >= now);
  return queue.splice(0, firstLater < 0 ? queue.length : firstLater).map(({ noise }) => noise);
}
