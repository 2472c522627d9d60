import { outOf } from "../../../core/trace.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { isParalysed } from "../../../sense/fear.js";
import { type AgentContext, inState, needsParts } from "../../../world/index.js";

/** Stands rooted while fear paralyses it. It still sees and hears, and acts on that once it recovers. */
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
