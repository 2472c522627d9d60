import type { Point } from "earshot";
import { type Din, NOISE_KINDS, STAFF } from "../noises.js";
import type { HuntState } from "../state.js";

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
