// A pacing director's state. It is plain data, and is what a save holds. Times are its clock's simulated seconds.
import type { Clock } from "../../core/clock.js";
import type { AddressedHint } from "../../core/percept.js";
import type { Point } from "../../core/point.js";
import type { Random } from "../../core/random.js";
import type { PacingOptions } from "./options.js";

export type PacingPhase = "build-up" | "peak" | "relief";

export interface PacedPlayer {
  readonly id: string;
  position: Point;
  /** From 0 to 1. */
  tension: number;
  isChased: boolean;
  /** When it last met a threat, and when it was last offered a scare. */
  metAt: number;
  scaredAt: number;
}

export interface PacingState {
  options: PacingOptions;
  readonly clock: Clock;
  readonly random: Random;
  players: PacedPlayer[];
  phase: PacingPhase;
  /** The time before which the phase does not end. */
  lastsUntil: number;
  /** When it may next give a hint. */
  hintAt: number;
}

export type PacingEvent =
  | {
      readonly type: "phase";
      readonly time: number;
      readonly phase: PacingPhase;
      readonly player?: undefined;
      readonly position?: undefined;
    }
  /** A place near the player that no player can see, for a bang, a flicker or a spawn. */
  | {
      readonly type: "scare";
      readonly time: number;
      readonly player: string;
      readonly position: Point;
      readonly phase?: undefined;
    };

/** What one step gives. */
export interface PacingOutput {
  /** Pass these to `stepWorld`. */
  readonly hints: AddressedHint[];
  readonly events: PacingEvent[];
}

/** Anything dangerous. An agent of a world, or a target, is one as it stands. */
export interface Threat {
  readonly id: string;
  readonly position: Point;
  /** While this is "pursuing", "chase", "charge" or "shoot", it is chasing its `prey`, or without that field whomever it `sees`. */
  readonly state?: string;
  readonly prey?: string | null;
  readonly sees?: readonly string[];
  readonly suspended?: boolean;
}

export interface PacingInput {
  /** On every frame. One who is left out is forgotten. A world's targets will do. */
  readonly players: readonly { readonly id: string; readonly position: Point }[];
  /** The agents that it may steer, on every frame. */
  readonly monsters?: readonly Threat[];
  /** Whatever else raises tension, on every frame. */
  readonly threats?: readonly Threat[];
  /** Once each: what the game adds to a player's tension, from 0 to 1, as for a wound. */
  readonly shocks?: readonly { readonly player: string; readonly tension: number }[];
}
