import type { Point } from "earshot";
import { type Din, NOISE_KINDS } from "../noises.js";
import type { StationState } from "../state.js";

export function makeNoise(
  state: StationState,
  kind: Din["kind"],
  position: Point,
  source: string | null = null,
): void {
  state.noises = [
    ...state.noises,
    { kind, position, range: NOISE_KINDS[kind].range, tick: state.tick, source },
  ];
}
