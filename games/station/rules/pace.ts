// Measures the pace of a run for the metrics. It asks nothing of the director, so it judges runs with and without one alike.
import { canSee, distance, hordeTargets, type Point } from "earshot";
import { toSeconds } from "../../clock.js";
import { PLAYER_ID } from "../names.js";
import type { World } from "../state.js";

/** In cells. An encounter is the monster or a zombie within the first in a clear line, or within the second through anything. */
const ENCOUNTER = { seen: 12, heard: 6 };
/** In seconds: a longer time with no encounter is a lull, and a chase that starts sooner than this after the last is quick. */
const LULL_SECONDS = 90;
const QUICK_SECONDS = 15;
/** A chase goes on through a loss of sight that is shorter than this many seconds. */
const SAME_CHASE_SECONDS = 3;

export function measurePace({ grid, npcs, horde, state }: World): void {
  const { player, tick, metrics } = state;
  const monster = npcs.agents.find((agent) => agent.kind === "monster")!;
  const isMet = ({ position }: { readonly position: Point }): boolean => {
    const away = distance(position, player.position);
    return away < ENCOUNTER.heard || (away < ENCOUNTER.seen && canSee(grid, position, player.position));
  };
  if (isMet(monster) || hordeTargets(horde).some(isMet)) state.metAt = tick;
  if (toSeconds(tick - 1 - state.metAt) === LULL_SECONDS) metrics.longLulls++;

  if (monster.state !== "pursuing" || monster.target !== PLAYER_ID) return;
  const gap = state.chasedAt === null ? Infinity : toSeconds(tick - state.chasedAt);
  if (gap > SAME_CHASE_SECONDS) metrics.chases++;
  if (gap > SAME_CHASE_SECONDS && gap < QUICK_SECONDS) metrics.quickChases++;
  state.chasedAt = tick;
}
