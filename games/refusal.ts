// Why the player's last action did nothing. There is one at a time, so a key that is held keeps one message up.
import { timeOf } from "./clock.js";

export interface Refusable {
  readonly tick: number;
  /** It is missing until an action first fails, as it is from older saves. */
  refusal?: { readonly reason: string; readonly until: number } | null;
}

export const NOTHING_IN_REACH = "Nothing is in reach.";
const SHOWN_SECONDS = 2;

/** The reason must tell only what the player can see or feel. One that holds for only so many `seconds` goes with them. */
export function refuse(state: Refusable, reason: string, seconds = Infinity): void {
  state.refusal = { reason, until: timeOf(state) + Math.min(seconds, SHOWN_SECONDS) };
}

/** Call this when an action works, or it would seem to have failed too. */
export function clearRefusal(state: Refusable): void {
  if (state.refusal) state.refusal = null;
}

export function refusalIn(state: Refusable): string | null {
  return state.refusal && timeOf(state) < state.refusal.until ? state.refusal.reason : null;
}
