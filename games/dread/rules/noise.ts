import type { Point } from "earshot";
import type { Din } from "../noises.js";
import type { DreadState } from "../state.js";

export function makeNoise(state: DreadState, kind: Din["kind"], position: Point): void {
  state.noises = [...state.noises, { kind, position, tick: state.tick }];
}
