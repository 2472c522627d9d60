// A search often goes to and fro through one doorway. Shutting the door each time looks foolish, so a door that is passed
// again soon after it was shut stays open for the rest of the hunt. A patrol shuts it afterwards.
import type { Door } from "../../space/grid/fittings.js";
import { isHunting } from "../beliefs/knowledge.js";
import type { Context } from "../context.js";

const SOON_SECONDS = 10;

export function noteShut({ knowledge, time }: Context, { id }: Door): void {
  const { rounds } = knowledge;
  rounds.shutInHunt = rounds.shutInHunt.filter(({ door, until }) => door !== id && time < until);
  if (isHunting(knowledge)) rounds.shutInHunt.push({ door: id, until: time + SOON_SECONDS });
}

/** Asked as it is about to shut a door. Colleagues who do not share its belief would take an open one for evidence. */
export function leavesOpen({ agent, knowledge, archetype, time }: Context, { id }: Door): boolean {
  if (agent.knowledge && archetype.faction.posts.length > 1) return false;
  const busy = knowledge.rounds.shutInHunt.find(({ door, until }) => door === id && time < until);
  if (!busy || !isHunting(knowledge)) return false;
  busy.until = Infinity;
  return true;
}
