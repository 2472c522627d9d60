import type { AlertLevel, Point } from "earshot";
import { toSeconds } from "../../clock.js";
import type { GalaState } from "../world.js";

/** Each of these is a rung on the alert ladder: an act, a noise and a piece of evidence. */
export const DISTURBANCES = ["stealing", "alarm", "bare stand"];
export const NOISE_KINDS = { alarm: { range: 30, alarm: 1 } };

/** A sound that carries news. */
export interface Voice {
  readonly kind: "rumour" | "call" | "alarm";
  /** The id of a guest or a guard. An alarm has none. */
  readonly speaker: string | null;
  readonly position: Point;
  readonly range: number;
  readonly tick: number;
}

/** Somebody has changed rung. */
export interface Start {
  readonly id: string;
  readonly alert: AlertLevel;
  readonly tick: number;
}

/** How long voices and starts are kept for drawing. */
const RECENT_SECONDS = 2.5;

export function forgetOldNews(state: GalaState): void {
  const isRecent = ({ tick }: Voice | Start): boolean => toSeconds(state.tick - tick) < RECENT_SECONDS;
  state.voices = state.voices.filter(isRecent);
  state.starts = state.starts.filter(isRecent);
}
