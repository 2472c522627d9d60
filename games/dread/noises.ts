// The kinds of noise in the game.
import { FRIGHT_EVENTS, type NoiseKind, type Point } from "earshot";
import type { DreadSettings } from "./options.js";

/**
 * The four events, from the least reach to the most. A knock and a crash shake the house itself, so they
 * go through walls and tell where they were. Footsteps and music are in the air, and have to find a way round.
 */
const TRICKS = {
  ...FRIGHT_EVENTS,
  footsteps: { ...FRIGHT_EVENTS.footsteps, routed: true },
  radio: { ...FRIGHT_EVENTS.radio, routed: true },
} satisfies Record<string, NoiseKind>;

export type Trick = keyof typeof TRICKS;

/** The rest frighten nobody. A few footsteps in an empty house are eerie, but panting is plainly an intruder. */
export const NOISES = {
  ...TRICKS,
  creak: { range: 2.5, fright: 0, alarm: 0.2, routed: true },
  panting: { range: 10, fright: 0, alarm: 1, routed: true },
  pebble: { range: 4, fright: 0, alarm: 0.2, routed: true },
} satisfies Record<string, NoiseKind>;

/** These come from the player's own body, so a resident who is sure of one attacks it. A prop is only looked into. */
export const BODY_NOISES: readonly Din["kind"][] = ["footsteps", "creak", "panting"];

export interface Din {
  readonly kind: keyof typeof NOISES;
  readonly position: Point;
  readonly tick: number;
}

export type Noises = Readonly<Record<Din["kind"], NoiseKind>>;

export function noisesFor({ plainRadius }: DreadSettings): Noises {
  const kinds = Object.entries(NOISES).map(([name, kind]) => [
    name,
    { ...kind, routed: kind.routed && !plainRadius },
  ]);
  return Object.fromEntries(kinds);
}
