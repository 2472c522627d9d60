import type { Point } from "earshot";
import type { HuntState } from "../world.js";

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

export function makeNoise(
  state: HuntState,
  kind: Din["kind"],
  position: Point,
  source: string | null = null,
): void {
  const { range } = NOISE_KINDS[kind];
  state.noises = [...state.noises, { kind, position, range, tick: state.tick, source }];
}

/** A noise of the player's own. The staff never run. */
export function makeOwnNoise(state: HuntState, kind: Din["kind"]): void {
  const { position, isDisguised, gait } = state.player;
  makeNoise(state, kind, position, isDisguised && gait !== "run" ? STAFF : null);
}
