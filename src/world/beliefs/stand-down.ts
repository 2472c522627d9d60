// How a search ends: the searchers give up one by one, and all stay wary for a while.
import { bark } from "../barks/bark.js";
import { type AgentContext, type Context, inside } from "../context.js";
import type { Track } from "../state.js";
import { emit } from "../verbs/act.js";

/** The longest time between two who give up, in seconds, and the share of a whole search that all of them may take. */
const STANDING_DOWN = { seconds: 2.5, share: 0.25 };
/** Those who have no radio are taken to be in a party of this size. */
const USUAL_PARTY = 6;

/** The time between two of a party who give up. */
export function standDownSeconds({ archetype }: Context, size: number): number {
  return Math.min(STANDING_DOWN.seconds, (STANDING_DOWN.share * archetype.kind.options.searchSeconds) / size);
}

/** When a search ends for its last holder. Those with no radio differ by their serials, or one shout would end them all at once. */
export function endOf(track: Track, holder: Context | undefined): number {
  if (!holder?.agent.knowledge) return track.endsAt;
  const lead = (holder.agent.serial % USUAL_PARTY) * standDownSeconds(holder, 2 * USUAL_PARTY);
  return track.endsAt - lead;
}

/** One who leaves while others search on says "stand-down". Nobody calls the search off while another hunt goes on. */
export function giveUp(
  context: Context,
  { target }: Track,
  says: "give-up" | "stand-down" = "give-up",
): void {
  const { knowledge, archetype, time } = context;
  knowledge.waryUntil = time + archetype.kind.options.warySeconds;
  emit(context, "gave-up", target === null ? {} : { target });
  const isAnotherHunted = knowledge.tracks.some(
    (other) => other.isHunted && other.target !== target && time <= endOf(other, context),
  );
  if (says === "stand-down" || !isAnotherHunted) bark(context, says, { target: target ?? undefined });
}

/**
 * Returns whether a search that the agent knew of ended less than `warySeconds` ago.
 *
 * A wary agent's awareness rises faster, by the square root of `keenness` (twice as fast by default). Noises and other
 * small signs weigh 1.5 times as much, so they draw more guards.
 */
export function isWary(context: AgentContext): boolean {
  const { knowledge, time } = inside(context);
  return time < knowledge.waryUntil;
}
