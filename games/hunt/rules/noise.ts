import type { Point } from "earshot";
import type { HuntState } from "../world.js";

/** How far each noise carries, in cells, and how much it alarms a guard who hears it. */
export const NOISE_KINDS = {
  footstep: { range: 3, alarm: 0.2 },
  running: { range: 7, alarm: 0.35 },
  door: { range: 4, alarm: 0.35 },
  pebble: { range: 8, alarm: 0.35 },
};

export interface Din {
  readonly kind: keyof typeof NOISE_KINDS;
  readonly position: Point;
  readonly range: number;
  readonly tick: number;
}

export function makeNoise(state: HuntState, kind: Din["kind"], position: Point): void {
  state.noises = [...state.noises, { kind, position, range: NOISE_KINDS[kind].range, tick: state.tick }];
}
