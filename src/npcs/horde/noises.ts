// Noises wait in a queue for the tick that they fall in, so none is lost between ticks.
import { frameTime } from "../../core/clock.js";
import { clamp } from "../../core/maths.js";
import { enqueue } from "../../core/timed-queue.js";
import { rangeOfNoise } from "../../sense/noise-kinds.js";
import { checkNoises, type Noise } from "../../sense/truth.js";
import { NOWHERE, type Square, squareUnder } from "../../space/bits/square.js";
import type { Extent } from "../../space/grid/cells.js";
import type { HordeNoise, HordeState } from "./state.js";

/** A horde declares no kinds of noise, so any kind is accepted as a label. */
const NO_KINDS = {};

/** Call it before the clock advances by `dt`. Bad input changes nothing. */
export function queueNoises(
  { width, height }: Extent,
  state: HordeState,
  noises: readonly Noise[],
  dt: number,
): void {
  checkNoises(noises, Infinity, NO_KINDS);
  const queue = (state.noises ??= []);
  // A world that was created before the horde has a later clock, and its noises must not wait for this one.
  const frameEnd = frameTime(state.clock) + dt;
  for (const noise of noises) {
    const { position, kind = null, time } = noise;
    const { x, y } = position;
    const square = squareUnder({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) });
    const item = { x, y, square, range: rangeOfNoise("noise", noise, NO_KINDS), kind };
    enqueue(queue, state.clock, item, time === undefined ? time : clamp(time, 0, frameEnd));
  }
}

/** The square of the nearest noise that carries to the centre of a cell. Of two as near, the earlier wins. */
export function nearestAudible(noises: readonly HordeNoise[], x: number, y: number, kind?: string): Square {
  let nearest = NOWHERE;
  let least = Infinity;
  for (let i = 0; i < noises.length; i++) {
    const noise = noises[i];
    const dx = noise.x - x - 0.5;
    const dy = noise.y - y - 0.5;
    const squared = dx * dx + dy * dy;
    if (squared >= least || squared >= noise.range * noise.range) continue;
    if (kind !== undefined && kind !== noise.kind) continue;
    least = squared;
    nearest = noise.square;
  }
  return nearest;
}
