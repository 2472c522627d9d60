// What every engine's save holds: a random generator, a clock, queues and options. Only restoring imports this.
import { type Clock, createClock, toFlicks } from "./clock.js";
import { type Options, resolveOptions } from "./options.js";
import { allOf, between, fitsShape, isWithin, type Shape } from "./shape.js";

/** Tens of thousands of years. */
const MOST_FLICKS = 1e21;
/** The most seconds of ticks that a restored clock may be owed, besides the tick that is under way. */
const LONGEST_BACKLOG = 1;
export const LONGEST_QUEUE = 100_000;

export const RANDOM_SHAPE: Shape = { a: isInt32, b: isInt32, c: isInt32, count: isInt32 };

export function isInt32(value: unknown): boolean {
  return typeof value === "number" && (value | 0) === value;
}

export function isFlicks(value: unknown): boolean {
  return isWithin(value, 0, MOST_FLICKS);
}

/** Call `skipBacklog` on a clock that fits. */
export function clockShape(ticksPerSecond: number): Shape {
  const { step } = createClock(ticksPerSecond);
  return { step: (saved) => saved === step, tick: "count", carry: isFlicks, skipped: isFlicks };
}

/**
 * The next step runs every tick that a clock is owed, so a large debt is skipped, as in any other stall.
 * It is not refused, since steps that end in an error leave one too. `longestFrame` is how many seconds one step may owe.
 */
export function skipBacklog(clock: Clock, longestFrame = 0): void {
  const kept = Math.min(clock.carry, clock.step + toFlicks(Math.max(LONGEST_BACKLOG, longestFrame)));
  clock.skipped += clock.carry - kept;
  clock.carry = kept;
}

/** What waits for a later tick. The game may have dated it before its clock began. */
export function queueShape(item: Shape): Shape {
  return [{ item, flicks: between(-MOST_FLICKS, MOST_FLICKS) }, LONGEST_QUEUE];
}

/** Every declared option, within its range, and no other. */
export function optionsShape(declared: Options): Shape {
  const names = Object.keys(declared);
  return allOf(
    Object.fromEntries(names.map((name) => [name, (value: never) => allowsOption(declared, name, value)])),
    (options: object) => Object.keys(options).length === names.length,
  );
}

export function allowsOption(declared: Options, name: string, value: unknown): boolean {
  return fitsShape(
    value,
    (given) => resolveOptions({ [name]: declared[name] }, { [name]: given })[name] === given,
  );
}
