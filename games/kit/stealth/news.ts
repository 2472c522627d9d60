import type { AgentEvent, SquadEvent } from "earshot";
import { timeOf, toSeconds } from "../../clock.js";

/** The last few seconds' noises and events, which a game keeps so that any moment can be drawn from its state alone. */
interface News {
  readonly tick: number;
  noises: readonly { readonly tick: number }[];
  events: readonly { readonly time: number }[];
}

/** No bark may last longer than this, or its bubble would go early. */
const RECENT_SECONDS = 2.5;

export function forgetOldNews(state: News): void {
  const since = timeOf(state) - RECENT_SECONDS;
  state.noises = state.noises.filter(({ tick }) => toSeconds(tick) > since);
  state.events = state.events.filter(({ time }) => time > since);
}

/** A version 1 save holds a squad's events, which name a `guard`. */
export function upgradeEvent({ guard, ...event }: SquadEvent): AgentEvent & { agent: string; time: number } {
  return { ...event, agent: guard };
}
