import { checkFunction } from "../core/checks.js";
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

/** A listener that is no function would otherwise throw half-way through a tick. */
export function checkReadyToStep(kind: Kind, handle: Handle): void {
  checkAtRest(kind, handle, `step${kind}`);
  if (handle.onTrace) checkFunction("onTrace", handle.onTrace);
}
