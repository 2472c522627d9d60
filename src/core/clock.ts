import { checkNumber } from "./checks.js";
import { refuse } from "./input-error.js";

// Time is counted in flicks, a unit that divides a frame at every common rate. Whole numbers add
// exactly, so a second is the same second at 10, 60 and 144 frames a second.
const FLICKS_PER_SECOND = 705_600_000;

export function toFlicks(seconds: number): number {
  return Math.round(seconds * FLICKS_PER_SECOND);
}

export function toSeconds(flicks: number): number {
  return flicks / FLICKS_PER_SECOND;
}

/**
 * A fixed timestep, which turns frames of any length into ticks of one length. It counts in flicks, 705,600,000 to a
 * second, so frames at 10, 60 or 144 Hz add up with no rounding.
 */
export interface Clock {
  /** The length of a tick, in flicks. */
  readonly step: number;
  /** Ticks taken so far. */
  tick: number;
  /** Flicks that have passed and wait to become ticks. */
  carry: number;
  /** Flicks that passed in overlong frames and were never simulated. */
  skipped: number;
}

/**
 * Creates a fixed timestep.
 *
 * ```ts
 * const clock = createClock(20);
 *
 * // On every frame:
 * advanceClock(clock, dt, 0.25);
 * while (takeTick(clock)) think();
 * ```
 */
export function createClock(ticksPerSecond: number): Clock {
  checkNumber("ticksPerSecond", ticksPerSecond, 0.001, 1_000_000);
  return { step: toFlicks(1 / ticksPerSecond), tick: 0, carry: 0, skipped: 0 };
}

/** No tab is hidden for this many seconds, which is months. Not many more could be counted exactly. */
const LONGEST_DT = 10_000_000;

export function checkDt(dt: number): void {
  checkNumber("dt", dt, 0);
  if (dt > LONGEST_DT) refuse("dt", "the seconds since the last frame, not a timestamp", dt);
}

/** Adds a frame's `dt` to a clock. Time beyond `longest` seconds is skipped, so one stall cannot cause another. */
export function advanceClock(clock: Clock, dt: number, longest: number): void {
  checkDt(dt);
  if (longest !== Infinity) checkNumber("longest", longest, 0);
  const kept = toFlicks(Math.min(dt, longest));
  clock.carry += kept;
  clock.skipped += toFlicks(dt) - kept;
}

/** Takes a tick if one is due: `while (takeTick(clock)) think()`. */
export function takeTick(clock: Clock): boolean {
  if (clock.carry < clock.step) return false;
  clock.carry -= clock.step;
  clock.tick++;
  return true;
}

/**
 * Returns the seconds simulated up to the last tick. Skipped time is left out, so a hidden tab does not run timers
 * down.
 */
export function simulatedTime(clock: Clock): number {
  return toSeconds(clock.tick * clock.step);
}

/** The caller's time at the last tick. */
export function tickTime(clock: Clock): number {
  return toSeconds(clock.tick * clock.step + clock.skipped);
}

/** Returns the sum of every `dt`, including skipped time. */
export function frameTime(clock: Clock): number {
  return toSeconds(clock.tick * clock.step + clock.skipped + clock.carry);
}

/** How far the frame is into the next tick, from 0 to 1, for drawing between two ticks. */
export function tickShare(clock: Clock): number {
  return clock.carry / clock.step;
}
