import { checkPoint } from "../core/checks.js";
import type { Clock } from "../core/clock.js";
import type { Sound } from "../core/percept.js";
import { bearing, copyPoint, distance, type Point } from "../core/point.js";
import { enqueue, type TimedQueue } from "../core/timed-queue.js";
import { thingName, type TraceNote, type Tracer } from "../core/trace.js";
import { pointOn } from "../space/grid/cells.js";
import { doorAt } from "../space/grid/grid-changes.js";
import type { Grid } from "../space/grid/grid.js";
import { type Acoustics, checkListening, routeSounds } from "../space/sound/acoustics.js";
import { soundPath } from "../space/sound/sound-path.js";
import { noiseKindOf, type NoiseKinds, rangeOfNoise } from "./noise-kinds.js";
import type { Noise } from "./truth.js";

/** Who is listening, for `hearNoises`. */
export interface Listener {
  readonly position: Point;
  /** It tunes out the noises that have this as their `source`. */
  readonly id?: string;
  readonly trace?: Tracer | undefined;
}

/**
 * Returns the sounds that a listener hears of some noises. If the noises have kinds, pass the result of
 * `resolveNoiseKinds`.
 */
export function hearNoises(
  grid: Grid,
  listener: Listener,
  noises: readonly Noise[],
  acoustics: Acoustics,
  kinds: NoiseKinds = {},
): Sound[] {
  noises.forEach(({ position }, i) => checkPoint(`noises[${i}].position`, position));
  checkListening(listener.position, 0, acoustics);
  return hearEach(grid, listener, noises, acoustics, kinds).filter((sound) => sound !== null);
}

/** For each noise, what is heard of it, or null. */
export function hearEach(
  grid: Grid,
  listener: Listener,
  noises: readonly Noise[],
  acoustics: Acoustics,
  kinds: NoiseKinds,
): (Sound | null)[] {
  const sources = noises.map((noise, i) => {
    const { position, kind = null, source } = noise;
    const isOwn = source !== undefined && source === listener.id;
    const range = isOwn ? 0 : rangeOfNoise(`noises[${i}]`, noise, kinds);
    return { position, range, kind, routed: noiseKindOf(kinds, kind).routed };
  });
  const routes = routeSounds(
    grid,
    sources.filter(({ routed }) => routed),
    listener.position,
    acoustics,
  );
  let next = 0;
  return sources.map(({ position, range, kind, routed }) => {
    const way = routed
      ? routes[next++]
      : { distance: distance(listener.position, position), direction: bearing(listener.position, position) };
    if (!way || way.distance >= range) return null;
    const sound = { kind, direction: way.direction, loudness: 1 - way.distance / range };
    if (listener.trace) {
      const path = routed
        ? soundPath(grid, position, listener.position, range, acoustics)
        : [pointOn(grid, position), listener.position];
      listener.trace(describe(grid, sound, path));
    }
    return routed ? sound : { ...sound, place: pointOn(grid, position) };
  });
}

/** Hearing a noise costs by the square of its range, and beyond this many cells that is worth spreading over ticks. */
const LOUD = 16;

export function isLoud(noise: Noise, kinds: NoiseKinds): boolean {
  return rangeOfNoise("noise", noise, kinds) > LOUD;
}

function describe(grid: Grid, { kind, loudness }: Sound, through: Point[]): TraceNote {
  const passed = through.findLast((point) => doorAt(grid, point));
  const door = passed && doorAt(grid, passed)!.id;
  const way = door ? ` through ${thingName(door, "door", passed)}` : "";
  return {
    stage: "sensed",
    part: "hearing",
    label: kind ?? "noise",
    says: `heard a noise${kind ? ` (${kind})` : ""}${way}`,
    values: { loudness },
    draw: { shape: "line", through },
    layer: "sound routes",
  };
}

export function queueNoises(queue: TimedQueue<Noise>, noises: readonly Noise[], clock: Clock): void {
  for (const { position, range, kind, source, time } of noises)
    enqueue(queue, clock, { position: copyPoint(position), range, kind, source }, time);
}
