import { checkText } from "../../../core/checks.js";
import { type Behavior, tickChild } from "../../../decide/behavior.js";
import { behaviorOf, layOut } from "../../../decide/layout.js";
import type { GuardContext } from "../context.js";

/** Makes `guard.state` this name while the child is at work. The outermost name wins, so a branch can be renamed. */
export function inState<Data>(
  name: string,
  child: Behavior<GuardContext<Data>>,
): Behavior<GuardContext<Data>> {
  checkText("A state's name", name);
  return behaviorOf(layOut("state", name, 0, [child]).shape, {
    isCheck: child.isCheck,
    abort: child.abort,
    tick(run, at) {
      const status = tickChild(child, run, at);
      if (status !== "failure") run.context.state = name;
      return status;
    },
  });
}

/** The state of a guard who has yet to think: the last in its tree, which is what it falls back on. */
export function restingState<Data>(tree: Behavior<GuardContext<Data>>): string {
  const last = ({ kind, name, children }: Behavior<GuardContext<Data>>): string | undefined =>
    kind === "state" ? name : children.map(last).findLast((state) => state !== undefined);
  return last(tree) ?? "patrol";
}
