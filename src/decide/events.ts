import { checkText } from "../core/checks.js";
import { refuse } from "../core/input-error.js";
import { abortYielding, type Behavior, type BehaviorState, heedEvent } from "./behavior.js";

/**
 * Sends an event to one agent's behaviour. Every decider that runs on the next tick receives it, and then it is
 * forgotten. If a branch that is not running must learn of something later, put that in the context instead.
 */
export function sendEvent(state: BehaviorState, event: string): void {
  if (!Array.isArray(state?.slots)) refuse("The state", "what createBehaviorState(behavior) gives", state);
  checkText("The event", event);
  state.events = [...(state.events ?? []), event];
}

/** Does nothing until the event is sent, then succeeds. One that was sent before it started does not count. */
export function waitForEvent<Context>(event: string): Behavior<Context> {
  checkText("The event", event);
  return {
    kind: "wait for",
    name: event,
    children: [],
    size: 1,
    isCheck: false,
    tick(run, at) {
      const { slots } = run.state;
      if (slots[at] === 0) abortYielding(run);
      const hasCome = slots[at] === 1 && run.events?.includes(event);
      if (hasCome) heedEvent(run, event);
      slots[at] = hasCome ? 0 : 1;
      return hasCome ? "success" : "running";
    },
    abort(run, at) {
      run.state.slots[at] = 0;
    },
  };
}
