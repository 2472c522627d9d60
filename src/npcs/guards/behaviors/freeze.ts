import { outOf } from "../../../core/trace.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { isParalysed } from "../../../sense/fear.js";
import { type AgentContext, inState, needsParts } from "../../../world/index.js";

/**
 * A tree branch that keeps a guard still while fear paralyses it, in the state `afraid`. The guard still sees and
 * hears, and acts on that once it recovers. Only this branch stops a paralysed guard, so put it first in your own tree.
 */
export function freeze<Data>(): Behavior<AgentContext<Data>> {
  type Context = AgentContext<Data>;
  const branch = inState(
    "afraid",
    guard<Context>(
      "it is paralysed by fear",
      (context) => isParalysed(context.agent.fear),
      action<Context>("tremble", () => "running"),
      ({ agent }, holds) => (holds ? undefined : `its fear is ${outOf(agent.fear.level)}`),
    ),
  );
  return needsParts("freeze", ["fear"], branch);
}
