import { type Behavior, type Status, tickChild } from "../behavior.js";
import { behaviorOf, layOut } from "../layout.js";

/**
 * Runs all its children at once, and succeeds when all have succeeded. If one fails, it aborts the rest and fails. It
 * does not ask a condition again once that has succeeded, so use `guard` to watch one.
 */
export function parallel<Context>(...children: Behavior<Context>[]): Behavior<Context> {
  return together("parallel", children, (status) => status === "failure");
}

/** Runs all its children at once. When one ends, it aborts the rest and ends with the same status. */
export function race<Context>(...children: Behavior<Context>[]): Behavior<Context> {
  return together("race", children, (status) => status !== "running");
}

/** It has a slot per child, which is 1 once that child has succeeded. */
function together<Context>(
  kind: string,
  children: Behavior<Context>[],
  decides: (status: Status) => boolean,
): Behavior<Context> {
  const { shape, offsets } = layOut(kind, "", children.length, children);
  const abort: Behavior<Context>["abort"] = (run, at) => {
    for (let i = 0; i < children.length; i++) run.state.slots[at + i] = 0;
    for (let i = 0; i < children.length; i++) children[i].abort(run, at + offsets[i]);
  };
  return behaviorOf(shape, {
    isCheck: children.every((child) => child.isCheck),
    abort,
    tick(run, at) {
      const { slots } = run.state;
      let isRunning = false;
      for (let i = 0; i < children.length; i++) {
        if (slots[at + i] === 1) continue;
        const status = tickChild(children[i], run, at + offsets[i]);
        if (decides(status)) {
          abort(run, at);
          return status;
        }
        if (status === "running") isRunning = true;
        else slots[at + i] = 1;
      }
      if (isRunning) return "running";
      slots.fill(0, at, at + children.length);
      return "success";
    },
  });
}
