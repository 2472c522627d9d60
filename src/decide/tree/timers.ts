// Timers run on the game time that `tickBehavior` is given. Each keeps a deadline in its one slot,
// plus one, so that 0 can mean "not set".
import { checkNumber } from "../../core/checks.js";
import { toFlicks, toSeconds } from "../../core/clock.js";
import { deferringErrors } from "../../core/deferred-error.js";
import { abortYielding, type Behavior, type Run, tickChild } from "../behavior.js";
import { behaviorOf, layOut } from "../layout.js";

/** Seconds, or a function that gives them when the timer starts. */
export type Duration<Context> = number | ((context: Context) => number);

/** Does nothing for a while, then succeeds. */
export function wait<Context>(seconds: Duration<Context>): Behavior<Context> {
  const deadline = deadlineAfter("wait", seconds);
  return {
    kind: "wait",
    name: "",
    children: [],
    size: 1,
    isCheck: false,
    tick(run, at) {
      if (run.state.slots[at] === 0) {
        abortYielding(run);
        run.state.slots[at] = deadline(run);
      }
      if (!isDue(run, at)) return "running";
      run.state.slots[at] = 0;
      return "success";
    },
    abort(run, at) {
      run.state.slots[at] = 0;
    },
  };
}

/** Aborts its child and fails if the child is still running after a while. */
export function timeout<Context>(seconds: Duration<Context>, child: Behavior<Context>): Behavior<Context> {
  const deadline = deadlineAfter("timeout", seconds);
  const abort: Behavior<Context>["abort"] = (run, at) => {
    run.state.slots[at] = 0;
    child.abort(run, at + 1);
  };
  return behaviorOf(layOut("timeout", "", 1, [child]).shape, {
    isCheck: child.isCheck,
    abort,
    tick(run, at) {
      if (run.state.slots[at] === 0) run.state.slots[at] = deadline(run);
      else if (isDue(run, at)) {
        abort(run, at);
        return "failure";
      }
      const status = tickChild(child, run, at + 1);
      if (status !== "running") run.state.slots[at] = 0;
      return status;
    },
  });
}

/**
 * Fails for `seconds` after its child has run, whether or not it is visited meanwhile. The timer starts when the child
 * succeeds, is aborted or fails after running. It does not start when the child fails on its first tick.
 */
export function cooldown<Context>(seconds: Duration<Context>, child: Behavior<Context>): Behavior<Context> {
  const due = deadlineAfter("cooldown", seconds);
  // The child has run by the time this is asked, and its parent must hear of that even if `seconds` throws.
  const deadline = (run: Run<Context>): number => deferringErrors(run, due, 0)(run);
  const RUNNING = -1;
  return behaviorOf(layOut("cooldown", "", 1, [child]).shape, {
    isCheck: false,
    tick(run, at) {
      const { slots } = run.state;
      if (!isDue(run, at)) {
        if (run.visit)
          run.visit.says = `it must wait ${toSeconds((slots[at] as number) - run.state.time).toFixed(1)} s more`;
        return "failure";
      }
      const status = tickChild(child, run, at + 1);
      if (status === "running") slots[at] = RUNNING;
      else if (status === "success" || slots[at] === RUNNING) slots[at] = deadline(run);
      return status;
    },
    abort(run, at) {
      if (run.state.slots[at] === RUNNING) run.state.slots[at] = deadline(run);
      child.abort(run, at + 1);
    },
  });
}

function deadlineAfter<Context>(kind: string, duration: Duration<Context>): (run: Run<Context>) => number {
  const name = `The seconds of a ${kind}`;
  if (typeof duration !== "function") checkNumber(name, duration, 0);
  return (run) => {
    const seconds = typeof duration === "function" ? duration(run.context) : duration;
    checkNumber(name, seconds, 0);
    return run.state.time + toFlicks(seconds) + 1;
  };
}

function isDue<Context>({ state }: Run<Context>, at: number): boolean {
  return state.time + 1 >= (state.slots[at] as number);
}
