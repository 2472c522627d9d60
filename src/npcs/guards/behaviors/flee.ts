import { distance, type Point } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { isParalysed } from "../../../sense/fear.js";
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
 * the agent's alert level drops below "crisis", or it is far away. An agent that can get no further away turns and
 * watches. An agent whose team-mate sees the danger runs only if the danger is near to itself too. One who is paralysed
 * by fear does not run.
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
      explainThreat,
    ),
  );
  return needsParts("flee", ["body", "sight"], branch);
}

function explainThreat(context: AgentContext, holds: boolean): string {
  if (holds) return `it fears ${concernOf(context).lastSeen!.target}`;
  return isParalysed(context.agent.fear) ? "fear has paralysed it" : "it knows of no danger to run from";
}

function threatOf(context: AgentContext): Point | undefined {
  const { alert, state, position, options, fear } = context.agent;
  if (alert !== "crisis" || isParalysed(fear)) return undefined;
  const { faction, lastSeen } = concernOf(context);
  if (!lastSeen || !fears(context, faction)) return undefined;
  // A team shares its alert level, so the danger may be far from this member.
  const range = Math.max(FLIGHT, options.sightRange) + (state === "flee" ? FLIGHT : 0);
  return distance(position, lastSeen.position) <= range ? lastSeen.position : undefined;
}
