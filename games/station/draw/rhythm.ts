// The beats that the picture and the sound share. Each is a function of the time, so that any moment can be drawn.
import { hash } from "./sketch.js";

/** The seconds between heartbeats, from calm to terrified. A rate that slid with tension would make the beat jump. */
const HEART_PERIODS = [1.2, 0.8, 0.6, 0.4];
/** The seconds that the motion tracker's sweep takes. */
export const SWEEP_SECONDS = 1.2;
/** A flame takes so many new shapes in a second. */
const FLICKER_RATE = 14;

export function heartPeriodAt(tension: number): number {
  return HEART_PERIODS[Math.round(tension * (HEART_PERIODS.length - 1))];
}

/** 1 on each beat, and falling to 0 before the next. */
export function heartbeatAt(time: number, tension: number): number {
  return (1 - ((time / heartPeriodAt(tension)) % 1)) ** 2;
}

/** Rises and falls between 0 and 1. */
export function pulseAt(time: number, period: number): number {
  return 0.5 + 0.5 * Math.sin((2 * Math.PI * time) / period);
}

/** Wanders quickly between 0 and 1. Each `seed` wanders in its own way. */
export function flickerAt(time: number, seed: number): number {
  const step = Math.floor(time * FLICKER_RATE);
  const share = time * FLICKER_RATE - step;
  return hash(step, seed) * (1 - share) + hash(step + 1, seed) * share;
}
