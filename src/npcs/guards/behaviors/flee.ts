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

/** Runs from one whom its faction fears, until the crisis cools. When it can get no further off, it turns and watches. */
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
