import type { Behavior } from "../../../decide/behavior.js";
import { subtree } from "../../../decide/tree/decorators.js";
import type { GuardContext } from "../context.js";

/** Makes `guard.state` this name while the child is at work. Of nested names, the innermost wins. */
export function inState<Data>(
  name: string,
  child: Behavior<GuardContext<Data>>,
): Behavior<GuardContext<Data>> {
  return {
    ...subtree(name, child),
    tick(run, at) {
      const status = child.tick(run, at);
      if (status !== "failure") run.context.state ??= name;
      return status;
    },
  };
}
