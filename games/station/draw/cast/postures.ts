// How the monster holds itself in each of its states. Lengths are for a monster of radius 1.
import type { MonsterState } from "earshot";
import { type Colour, PALETTE } from "../../../kit/palette.js";
import type { MonsterView } from "../../view.js";

export interface Posture {
  readonly eyes: Colour;
  /** Its body's length, as a share of the usual. */
  readonly stretch: number;
  /** How far out its feet are planted, and how far each goes in a step. */
  readonly stance: number;
  readonly stride: number;
  /** How far each claw is turned out from straight ahead, in radians. */
  readonly claws: number;
  /** From 0, shut or flat, to 1. */
  readonly jaws: number;
  readonly spines: number;
  /** How far its head sweeps from side to side, in radians. */
  readonly sweep: number;
  /** In radians at each joint: how much its tail curls, and how much it lashes. */
  readonly curl: number;
  readonly lash: number;
  /** How quickly it fidgets, in radians a second. */
  readonly tempo: number;
}

const AT_EASE: Posture = {
  eyes: [190, 230, 210],
  stretch: 1,
  stance: 1.75,
  stride: 1.1,
  claws: 0.75,
  jaws: 0.1,
  spines: 0.25,
  sweep: 0.12,
  curl: 0,
  lash: 0.2,
  tempo: 1.8,
};

export const POSTURES: Readonly<Record<MonsterState, Posture>> = {
  wandering: AT_EASE,
  // It casts about with its head, and feels to either side.
  searching: {
    ...AT_EASE,
    eyes: PALETTE.curious,
    stance: 1.9,
    claws: 1.15,
    jaws: 0.35,
    spines: 0.55,
    sweep: 0.7,
    tempo: 3,
  },
  // It is long, narrow and straight, and points at its prey.
  stalking: {
    ...AT_EASE,
    eyes: PALETTE.hunting,
    stretch: 1.22,
    stance: 1.3,
    claws: 0.45,
    spines: 0,
    sweep: 0,
    lash: 0.04,
  },
  // Everything is spread, and its jaws are wide.
  pursuing: {
    ...AT_EASE,
    eyes: [255, 40, 30],
    stretch: 1.08,
    stance: 2.1,
    stride: 1.5,
    claws: 0.85,
    jaws: 1,
    spines: 1,
    sweep: 0.05,
    lash: 0.3,
    tempo: 11,
  },
  // It scuttles, hunched, with its claws over its head and its tail tucked round.
  fleeing: {
    ...AT_EASE,
    eyes: PALETTE.sound,
    stretch: 0.78,
    stance: 1.35,
    stride: 0.55,
    claws: -0.05,
    spines: 0,
    curl: 0.3,
    lash: 0.08,
    tempo: 22,
  },
};

/** It crouches inside its coiled tail, and keeps still. */
const LURKING: Partial<Posture> = {
  stretch: 0.72,
  stance: 0.85,
  claws: 0.35,
  jaws: 0,
  spines: 0.8,
  sweep: 0,
  curl: -0.4,
  lash: 0.01,
};
/** For this share of a blow it rears, and for the rest its claws come down. */
const WIND_UP = 0.75;

/** `rearing` is from 0, on the ground, to 1. */
export function postureOf({ state, swing, isLurking }: MonsterView): Posture & { readonly rearing: number } {
  const posture = { ...POSTURES[state], ...(isLurking && LURKING) };
  if (swing === null) return { ...posture, rearing: 0 };
  const rearing = Math.min(swing / WIND_UP, (1 - swing) / (1 - WIND_UP));
  return {
    ...posture,
    rearing,
    jaws: 1,
    claws: swing < WIND_UP ? posture.claws + 0.8 * rearing : 1.65 * rearing,
  };
}
