import { checkFunction } from "../core/checks.js";
import { deferringErrors, type ErrorHolder } from "../core/deferred-error.js";
import type { FrameHistory } from "../core/frame-history.js";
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
export type Stepper = ErrorHolder & FrameHistory;

export function createStepper(): Stepper {
  return { deferred: null, longFrames: 0 };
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
