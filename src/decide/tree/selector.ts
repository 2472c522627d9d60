import { type Behavior, type Status, tickChild } from "../behavior.js";
import { behaviorOf, layOut } from "../layout.js";

/**
 * Tries its children in order until one does not fail, and fails if all do. It is also known as a fallback.
 *
 * It is reactive: every tick starts from the first child. An earlier child interrupts the running one as soon as it
 * succeeds or starts an action, even an action that fails at once. Put a `condition` or a `guard` before such an
 * action, or the running child restarts on every tick.
 */
export function selector<Context>(...children: Behavior<Context>[]): Behavior<Context> {
  return firstThatWorks("selector", children, true);
}

/**
 * A selector with memory. Each tick resumes at the running child, and a child that has failed is not tried again until
 * the selector ends.
 */
export function resumingSelector<Context>(...children: Behavior<Context>[]): Behavior<Context> {
  return firstThatWorks("resuming selector", children, false);
}

/** Its one slot is the index of the running child. */
function firstThatWorks<Context>(
  kind: string,
  children: Behavior<Context>[],
  looksBack: boolean,
): Behavior<Context> {
  const { shape, offsets } = layOut(kind, "", 1, children);
  const abort: Behavior<Context>["abort"] = (run, at) => {
    const current = run.state.slots[at] as number;
    run.state.slots[at] = 0;
    children[current].abort(run, at + offsets[current]);
  };
  return behaviorOf(shape, {
    isCheck: children.every((child) => child.isCheck),
    abort,
    tick(run, at) {
      const { slots } = run.state;
      const current = slots[at] as number;
      const outer = run.yielding;
      if (looksBack && current > 0)
        run.yielding = { behavior: children[current], at: at + offsets[current], outer };
      const { yielding } = run;
      for (let i = looksBack ? 0 : current; i < children.length; i++) {
        if (i === current) run.yielding = outer;
        let status: Status;
        try {
          status = tickChild(children[i], run, at + offsets[i]);
        } catch (error) {
          // The child that threw is the running one from here on, unless the one that was running still is.
          if (i >= current || yielding!.hasYielded) slots[at] = i;
          else children[i].abort(run, at + offsets[i]);
          throw error;
        }
        if (status === "failure") continue;
        run.yielding = outer;
        if (i < current) abort(run, at);
        slots[at] = status === "running" ? i : 0;
        return status;
      }
      slots[at] = 0;
      return "failure";
    },
  });
}
