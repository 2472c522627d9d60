import { InputError, refuse } from "../core/input-error.js";

/** A user's action runs in the middle of a step, when the NPCs are in no state to be saved, changed or stepped. */
export function checkAtRest(
  kind: "Squad" | "Crowd" | "Horde" | "Companion" | "Stalker",
  handle: { readonly isStepping: boolean },
  what: string,
): void {
  if (typeof handle?.isStepping !== "boolean")
    refuse(`${what}'s first argument`, `what create${kind}() gives`, handle);
  if (!handle.isStepping) return;
  throw new InputError(
    `${what} was called from inside step${kind}. Emit an event, and call it when the step has returned.`,
  );
}
