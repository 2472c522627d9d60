// Why the tests that many trees share came out as they did. Each is an `explain` for a guard, a condition or a rule.
import { outOf } from "../../core/trace.js";
import { type AgentContext, inside } from "../context.js";
import { quarryOf } from "../verbs/quarry.js";

/**
 * Returns the reason for what `quarryOf` gives, for the `explain` of a condition. It is "" if the senses or a
 * team-mate's word already explain it.
 */
export function explainQuarry(context: AgentContext): string {
  const { agent, archetype, knowledge, time } = inside(context);
  const quarry = quarryOf(context);
  if (quarry) {
    const { target, spottedAt } = quarry;
    if (spottedAt < time) return `${target} has only just gone out of sight`;
    return knowledge.tracks.length > 1 ? `it is after ${target}` : "";
  }
  const inView = agent.contacts.filter(({ seenAt }) => seenAt === time).sort((a, b) => b.level - a.level);
  const prey = inView.find(
    ({ faction }) => !archetype.has.belief || archetype.faction.hunts.includes(faction),
  );
  if (prey) return `its awareness of ${prey.target} is ${outOf(prey.level)}`;
  if (inView.length > 0) return `it does not hunt ${inView[0].target}`;
  return agent.sees.length > 0 ? `it sees nothing amiss in ${agent.sees[0]}` : "it sees no target";
}

/** Returns the reason why the agent's role fails a test, for the `explain` of a condition. */
export function explainRole({ agent }: AgentContext, holds: boolean): string {
  return holds ? "" : agent.assignment ? `its role is ${agent.assignment.role}` : "it has no role";
}
