// The kinds of noise in the game.
import type { Point } from "earshot";

/** How far each noise carries, in cells, and how much it alarms a guard who hears it. */
export const NOISE_KINDS = {
  footstep: { range: 3, alarm: 0.2 },
  running: { range: 7, alarm: 0.35 },
  door: { range: 4, alarm: 0.35 },
  pebble: { range: 8, alarm: 0.35 },
  thud: { range: 4, alarm: 0.6 },
  glass: { range: 24, alarm: 1 },
};

/** The source of the everyday noises of anybody in the household's boots. Guards count it as an ally. */
export const STAFF = "staff";

export interface Din {
  readonly kind: keyof typeof NOISE_KINDS;
  readonly position: Point;
  readonly range: number;
  readonly tick: number;
  /** A guard's id, `STAFF`, or null for anything that does not belong. */
  readonly source: string | null;
}
