import { toSeconds } from "../../clock.js";
import type { GalaState, Start, Voice } from "../state.js";

/** How long voices and starts are kept for drawing. */
const RECENT_SECONDS = 2.5;

export function forgetOldNews(state: GalaState): void {
  const isRecent = ({ tick }: Voice | Start): boolean => toSeconds(state.tick - tick) < RECENT_SECONDS;
  state.voices = state.voices.filter(isRecent);
  state.starts = state.starts.filter(isRecent);
}
