// The coordinator gives out roles among those who share a belief. It reads only that belief and what they tell each
// other by radio, so it knows nothing that they do not.
import { isHunting } from "../beliefs/knowledge.js";
import type { Context } from "../context.js";
import type { Engine } from "../engine.js";
import type { Knowledge } from "../state.js";
import { quarryOf } from "../verbs/quarry.js";
import { assignChase, isGoingRound } from "./chase-roles.js";
import { assignLeads, releaseSentry } from "./lead-roles.js";
import { unassign } from "./roles.js";
import { assignSearch } from "./search-roles.js";

/** What a team is doing. Roles are given out again at once when it changes. */
export type Phase = "calm" | "search" | "chase";

const TICKS_PER_PLAN: Readonly<Record<Phase, number>> = { calm: 3, search: 15, chase: 15 };

export function coordinate(engine: Engine, active: readonly Context[]): void {
  const { factions, clock } = engine.state;
  for (const { knowledge } of factions) {
    if (
      !knowledge ||
      (knowledge.phase === "calm" &&
        knowledge.tracks.length === 0 &&
        clock.tick % TICKS_PER_PLAN.search !== 0)
    )
      continue;
    const team = active.filter((context) => context.knowledge === knowledge);
    const phase = phaseOf(knowledge, team);
    const isNew = phase !== knowledge.phase;
    knowledge.phase = phase;
    if (!isNew && clock.tick % TICKS_PER_PLAN[phase] !== 0) continue;
    const free = team.filter(
      (member) => !member.agent.assignment?.isOwn && (phase === "calm" || !isGoingRound(member)),
    );
    if (free.length === 0) continue;
    if (phase === "calm" && isNew) free.forEach(unassign);
    if (phase === "calm") assignLeads(free);
    else if (phase === "search") assignSearch(free);
    else assignChase(free);
  }
  for (const context of active)
    if (context.agent.assignment && context.agent.knowledge) releaseSentry(context);
}

function phaseOf(knowledge: Knowledge, team: readonly Context[]): Phase {
  if (team.length === 0 || !isHunting(knowledge)) return "calm";
  return quarryOf(team[0]) ? "chase" : "search";
}
