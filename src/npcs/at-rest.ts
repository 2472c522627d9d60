import { checkFunction } from "../core/checks.js";
import type { Clock } from "../core/clock.js";
import { deferringErrors, type ErrorHolder } from "../core/deferred-error.js";
import { createFrameHistory, type FrameHistory } from "../core/frame-history.js";
import { InputError, refuse } from "../core/input-error.js";
import type { Traceable } from "../core/trace.js";

type Kind = "Squad" | "Crowd" | "Horde" | "Companion" | "Stalker";

interface Handle extends Traceable {
  readonly isStepping: boolean;
}

/** A user's action runs in the middle of a step, when the NPCs are in no state to be saved, changed or stepped. */
export function checkAtRest(kind: Kind, handle: Handle, what: string): void {
  if (typeof handle?.isStepping !== "boolean")
    refuse(`${what}'s first argument`, `what create${kind}() gives`, handle);
  if (!handle.isStepping) return;
  throw new InputError(
    `${what} was called from inside step${kind}. Emit an event, and call it when the step has returned.`,
  );
}

/** What a handle keeps in order to check and finish its steps. It is never saved. */
export interface Stepper extends ErrorHolder {
  readonly frames: FrameHistory;
}

/** A clock that has ticked was restored from a game whose `dt` is known to be in seconds. */
export function createStepper({ tick }: Clock): Stepper {
  return { deferred: null, frames: createFrameHistory(tick > 0) };
}

/** A listener that is no function would otherwise throw half-way through a tick. */
export function checkReadyToStep(kind: Kind, handle: Handle): void {
  checkAtRest(kind, handle, `step${kind}`);
  if (handle.onTrace) checkFunction("onTrace", handle.onTrace);
}

/** The handle's listener for one tick. One that throws changes nothing, and its error comes out of the step. */
export function listenerOf({ onTrace }: Traceable, stepper: Stepper): Traceable["onTrace"] {
  return onTrace && deferringErrors(stepper, onTrace);
}
