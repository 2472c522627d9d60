import { checkText } from "../core/checks.js";
import { refuse } from "../core/input-error.js";
import { abortYielding, type Behavior, type BehaviorState, heedEvent } from "./behavior.js";

/** Tells an agent that something has happened. Every decider in it hears of that on the next tick, and only then. */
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
