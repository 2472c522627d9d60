import { checkText, checkWholeNumber } from "../../core/checks.js";
import { condition, type Explanation } from "../action.js";
import { type Behavior, type Status, tickChild } from "../behavior.js";
import { behaviorOf, layOut } from "../layout.js";

/** Runs its child only while a test holds. When the test is false, it aborts the child and fails. */
export function guard<Context>(
  name: string,
  holds: (context: Context, target: string) => boolean,
  child: Behavior<Context>,
  explain?: Explanation<Context>,
): Behavior<Context> {
  const check = condition(name, holds, explain);
  return behaviorOf(layOut("guard", name, 0, [child]).shape, {
    isCheck: child.isCheck,
    abort: child.abort,
    tick(run, at) {
      if (check.tick(run, at) === "success") return tickChild(child, run, at);
      child.abort(run, at);
      return "failure";
    },
  });
}

/** Swaps success and failure. */
export function invert<Context>(child: Behavior<Context>): Behavior<Context> {
  const opposite = { success: "failure", failure: "success", running: "running" } as const;
  return behaviorOf(layOut("invert", "", 0, [child]).shape, {
    isCheck: child.isCheck,
    abort: child.abort,
    tick: (run, at) => opposite[tickChild(child, run, at)],
  });
}

/**
 * Runs its child until it has succeeded `times` times, and fails if the child fails. It takes at most one round a tick,
 * so Infinity is safe.
 */
export function repeat<Context>(times: number, child: Behavior<Context>): Behavior<Context> {
  return again("repeat", times, child, "success");
}

/**
 * Runs its child until it succeeds, and fails once the child has failed `times` times. It takes at most one round a
 * tick, so Infinity is safe.
 */
export function retry<Context>(times: number, child: Behavior<Context>): Behavior<Context> {
  return again("retry", times, child, "failure");
}

/** One round a tick at most, so that no loop can hang a frame. Its one slot counts the rounds. */
function again<Context>(
  kind: string,
  times: number,
  child: Behavior<Context>,
  goesOnAfter: Status,
): Behavior<Context> {
  if (times !== Infinity) checkWholeNumber(`The count of a ${kind}`, times, 1, Number.MAX_SAFE_INTEGER);
  return behaviorOf(layOut(kind, "", 1, [child]).shape, {
    isCheck: false,
    tick(run, at) {
      const { slots } = run.state;
      const status = tickChild(child, run, at + 1);
      if (status === "running") return status;
      const rounds = (slots[at] as number) + 1;
      const goesOn = status === goesOnAfter && rounds < times;
      slots[at] = goesOn ? rounds : 0;
      return goesOn ? "running" : status;
    },
    abort(run, at) {
      run.state.slots[at] = 0;
      child.abort(run, at + 1);
    },
  });
}

/** Gives a tree a name for outlines. One subtree can be used in many places, each with its own state. */
export function subtree<Context>(name: string, child: Behavior<Context>): Behavior<Context> {
  checkText("A subtree's name", name);
  return behaviorOf(layOut("subtree", name, 0, [child]).shape, {
    isCheck: child.isCheck,
    tick: (run, at) => tickChild(child, run, at),
    abort: child.abort,
  });
}
