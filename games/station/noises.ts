// The kinds of noise in the game.
import type { Point } from "earshot";

/** How far each noise carries, in cells, how much it alarms whoever hears it, and how much it frightens the monster. */
export const NOISE_KINDS = {
  footstep: { range: 6, alarm: 0.2 },
  running: { range: 12, alarm: 0.35 },
  stomp: { range: 6, alarm: 0.35 },
  vent: { range: 7, alarm: 0.35 },
  wrench: { range: 20, alarm: 0.6 },
  clatter: { range: 9, alarm: 0 },
  flare: { range: 6, alarm: 0.35 },
  gunshot: { range: 16 },
  call: { range: 10 },
  breach: { range: 40, alarm: 0.6 },
};

export interface Din {
  readonly kind: keyof typeof NOISE_KINDS;
  readonly position: Point;
  readonly range: number;
  readonly tick: number;
  /** The id of whoever made it, or null. */
  readonly source: string | null;
}
