// What a world, a horde and a stalker have in common: a handle that hides its engine, and frames that become ticks.
import { checkFunction } from "./checks.js";
import { advanceClock, type Clock, takeTick } from "./clock.js";
import { deferringErrors, type ErrorHolder } from "./deferred-error.js";
import { checkFrame, type FrameHistory } from "./frame-history.js";
import { InputError, refuse } from "./input-error.js";
import type { NumberOption } from "./options.js";
import type { Traceable } from "./trace.js";

export const TICKS_PER_SECOND = 30;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** Whether something that was last done at this time was done on this tick or the one before. */
export function isUnbroken(lastAt: number, time: number): boolean {
  return time - lastAt < 1.5 * TICK_SECONDS;
}

export const LONGEST_FRAME = {
  default: 1,
  min: 0.05,
  max: 600,
  unit: "seconds",
  about:
    "The most of one dt that is simulated. The rest is skipped, so that one stall does not cause another.",
} satisfies NumberOption;

/** What every engine keeps in order to check and finish its steps. It is never saved. */
export interface Stepper extends ErrorHolder, FrameHistory {
  /** What its functions are named after, the most exact first: a squad has "Squad" and "World". */
  readonly names: readonly string[];
  isStepping: boolean;
}

const ENGINE = Symbol("engine");

export function createStepper(...names: string[]): Stepper {
  return { names, isStepping: false, deferred: null, longFrames: 0 };
}

/** Attaches an engine to a handle, where neither the handle's type nor its keys show it. */
export function hideEngine<Handle extends object>(handle: Handle, engine: Stepper): Handle {
  return Object.defineProperty(handle, ENGINE, { value: engine });
}

/** The engine of a handle that `create<name>` made. `caller` is the public function that errors name. */
export function engineOf<Engine extends Stepper>(name: string, handle: object, caller: string): Engine {
  const engine: Engine | undefined = (handle as { [ENGINE]?: Engine } | null)?.[ENGINE];
  if (!engine?.names.includes(name))
    refuse(`${caller}'s first argument`, `what create${name}() gives`, handle);
  return engine;
}

/** The same, for a function that saves, changes or steps. A user's action runs in mid-step, when none of that is safe. */
export function engineAtRest<Engine extends Stepper>(name: string, handle: object, caller: string): Engine {
  const engine = engineOf<Engine>(name, handle, caller);
  if (!engine.isStepping) return engine;
  throw new InputError(
    `${caller} was called from inside step${engine.names[0]}. Emit an event, and call it when the step has returned.`,
  );
}

/** Checks what every step is given. A listener that is no function would otherwise throw half-way through a tick. */
export function checkStep(stepper: Stepper, handle: Traceable, dt: number, longestFrame: number): void {
  if (handle.onTrace) checkFunction("onTrace", handle.onTrace);
  checkFrame(stepper, dt, longestFrame);
}

/** Lets a frame pass, and returns how many ticks ran. After one that returns "pause", the rest wait for the next frame. */
export function runTicks(
  stepper: Stepper,
  clock: Clock,
  dt: number,
  longestFrame: number,
  tick: () => "pause" | void,
): number {
  const first = clock.tick;
  advanceClock(clock, dt, longestFrame);
  stepper.isStepping = true;
  try {
    while (takeTick(clock)) if (tick() === "pause") break;
  } finally {
    stepper.isStepping = false;
  }
  return clock.tick - first;
}

/** The handle's listener for one tick. One that throws changes nothing, and its error comes out of the step. */
export function listenerOf({ onTrace }: Traceable, stepper: Stepper): Traceable["onTrace"] {
  return onTrace && deferringErrors(stepper, onTrace);
}
