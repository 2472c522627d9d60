// How far an event carries: as a ripple when it happens, and as an outline beforehand.
import type { Point } from "earshot";
import { toSeconds } from "../../clock.js";
import type { Stage } from "../../kit/camera.js";
import {
  createPlainRipple,
  createRipple,
  drawReach,
  drawRipple,
  type Ripple,
} from "../../kit/top-down/ripple.js";
import type { Din } from "../noises.js";
import type { Prop } from "../state.js";
import type { DreadView } from "../view.js";
import { FEAR } from "./moods.js";

/** By noise, or by prop with the revision of the grid that it holds for. */
export interface Ripples {
  readonly ofNoises: WeakMap<Din, Ripple>;
  readonly ofProps: WeakMap<Prop, { readonly revision: number; readonly ripple: Ripple }>;
}

export function createRipples(): Ripples {
  return { ofNoises: new WeakMap(), ofProps: new WeakMap() };
}

export function drawNoises(stage: Stage, { ofNoises }: Ripples, view: DreadView): void {
  for (const noise of view.noises) {
    if (!ofNoises.has(noise)) ofNoises.set(noise, rippleOf(view, noise.kind, noise.position));
    const colour = view.noiseKinds[noise.kind].fright > 0 ? FEAR : undefined;
    drawRipple(stage, ofNoises.get(noise)!, view.time - toSeconds(noise.tick), colour);
  }
}

export function previewReach(stage: Stage, { ofProps }: Ripples, view: DreadView, prop: Prop): void {
  const { revision } = view.grid;
  if (ofProps.get(prop)?.revision !== revision)
    ofProps.set(prop, { revision, ripple: rippleOf(view, prop.trick, prop.position) });
  drawReach(stage, ofProps.get(prop)!.ripple, FEAR);
}

function rippleOf({ acoustics, grid, noiseKinds }: DreadView, kind: Din["kind"], source: Point): Ripple {
  const { range, routed } = noiseKinds[kind];
  return routed ? createRipple(grid, source, range, acoustics) : createPlainRipple(source, range);
}
