import type { Point } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { fleeQuery } from "../../../space/positions/ready-made.js";
import {
  type AgentContext,
  choosePosition,
  concernOf,
  fears,
  inState,
  lookAt,
  needsParts,
  walkTo,
} from "../../../world/index.js";

/** The longest run to one place, in cells. */
const FLIGHT = 12;

/**
 * A tree branch that runs away from a faction that the agent's own faction `fears`, in the state `flee`. It runs until
 * the agent's alert level drops below "crisis". An agent that can get no further away turns and watches.
 */
export function flee<Data>(): Behavior<AgentContext<Data>> {
  const query = fleeQuery(FLIGHT);
  const branch = inState(
    "flee",
    guard<AgentContext<Data>>(
      "it has seen something that it fears",
      (context) => threatOf(context) !== undefined,
      action("run from it", (context) => {
        const threat = threatOf(context)!;
        const refuge = choosePosition(context, query, undefined, threat);
        if (!refuge || walkTo(context, refuge) !== "running") lookAt(context, threat);
        return "running";
      }),
      (context, holds) =>
        holds ? `it fears ${concernOf(context).lastSeen!.target}` : "it knows of no danger to run from",
    ),
  );
  return needsParts("flee", ["body", "sight"], branch);
}

function threatOf(context: AgentContext): Point | undefined {
  if (context.agent.alert !== "crisis") return undefined;
  const { faction, lastSeen } = concernOf(context);
  return fears(context, faction) ? lastSeen?.position : undefined;
}
