// How cones and noises look, on a flat level and on a 3D one.
import { PALETTE } from "../../kit/palette.js";
import { GAITS } from "../../kit/stealth/prowler.js";
import type { Cone } from "../../kit/top-down/cone.js";
import type { Din } from "../noises.js";
import type { HuntView } from "../view.js";
import { MOODS } from "./moods.js";

/** The opacity of what is no danger: the cone of a guard who is fooled, and a noise that guards ignore. */
const HARMLESS = { cone: 0.35, ripple: 0.22 };

export function conesOf({ cameras, guards, player }: HuntView): (Cone & { readonly opacity: number })[] {
  const { visibility } = GAITS[player.gait];
  return [
    ...cameras.map((camera) => ({
      ...camera,
      colour: camera.isReporting ? PALETTE.alarm : PALETTE.torch,
      opacity: 1,
    })),
    ...guards.map((guard) => ({
      ...guard,
      colour: MOODS[guard.state].cone,
      opacity: guard.isFooled ? HARMLESS.cone : 1,
    })),
  ].map((cone) => ({ ...cone, visibility }));
}

export function opacityOfNoise({ source }: Din): number {
  return source === null ? 1 : HARMLESS.ripple;
}
