import { type Behavior, tickChild } from "../behavior.js";
import { behaviorOf, layOut } from "../layout.js";

/**
 * Runs its children in order. It fails when one fails, and succeeds after the last.
 *
 * It is reactive: on every tick it asks the conditions before the running child again. If one is false, it aborts the
 * child and fails. Finished actions are not run again. If an action makes an earlier condition false, use
 * `resumingSequence`.
 */
export function sequence<Context>(...children: Behavior<Context>[]): Behavior<Context> {
  const isGated = children.slice(0, -1).every((child) => child?.isCheck);
  return isGated ? gated(children) : inOrder("sequence", children, { rechecks: true, keepsPlace: false });
}

/** A sequence with memory. Each tick resumes at the running child, and earlier conditions are not asked again. */
export function resumingSequence<Context>(...children: Behavior<Context>[]): Behavior<Context> {
  return inOrder("resuming sequence", children, { rechecks: false, keepsPlace: false });
}

/**
 * A `resumingSequence` that keeps its place when it is aborted. The next time that it runs with the same target, it
 * starts at the interrupted child.
 */
export function checklist<Context>(...children: Behavior<Context>[]): Behavior<Context> {
  return inOrder("checklist", children, { rechecks: false, keepsPlace: true });
}

/** The usual sequence is some conditions and then one thing to do. That has no place to keep, and so takes no slot. */
function gated<Context>(children: Behavior<Context>[]): Behavior<Context> {
  const { shape, offsets } = layOut("sequence", "", 0, children);
  const last = children.length - 1;
  const [deed, deedAt] = [children[last], offsets[last]];
  return behaviorOf(shape, {
    isCheck: deed.isCheck,
    abort: (run, at) => deed.abort(run, at + deedAt),
    tick(run, at) {
      for (let i = 0; i < last; i++) {
        if (tickChild(children[i], run, at + offsets[i]) === "success") continue;
        deed.abort(run, at + deedAt);
        return "failure";
      }
      return tickChild(deed, run, at + deedAt);
    },
  });
}

/** Its slot is the index of the child that it has got to. One that keeps its place has another, for its target. */
function inOrder<Context>(
  kind: string,
  children: Behavior<Context>[],
  { rechecks, keepsPlace }: { rechecks: boolean; keepsPlace: boolean },
): Behavior<Context> {
  const { shape, offsets } = layOut(kind, "", keepsPlace ? 2 : 1, children);
  const abort: Behavior<Context>["abort"] = (run, at) => {
    const current = run.state.slots[at] as number;
    if (!keepsPlace) run.state.slots[at] = 0;
    children[current].abort(run, at + offsets[current]);
  };
  return behaviorOf(shape, {
    isCheck: children.every((child) => child.isCheck),
    abort,
    tick(run, at) {
      const { slots } = run.state;
      if (keepsPlace && (slots[at + 1] || "") !== run.target) {
        abort(run, at);
        [slots[at], slots[at + 1]] = [0, run.target || 0];
      }
      const current = slots[at] as number;
      for (let i = 0; rechecks && i < current; i++) {
        if (children[i].isCheck && tickChild(children[i], run, at + offsets[i]) === "failure") {
          abort(run, at);
          return "failure";
        }
      }
      for (let i = current; i < children.length; i++) {
        slots[at] = i;
        const status = tickChild(children[i], run, at + offsets[i]);
        if (status === "failure") slots[at] = 0;
        if (status !== "success") return status;
      }
      slots[at] = 0;
      return "success";
    },
  });
}
