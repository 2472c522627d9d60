// A pacing director's state. It is plain data, and is what a save holds. Times are its clock's simulated seconds.
import type { Clock } from "../../core/clock.js";
import type { AddressedHint } from "../../core/percept.js";
import type { Point } from "../../core/point.js";
import type { Random } from "../../core/random.js";
import type { PacingOptions } from "./options.js";

/**
 * The phase of a pacing director's cycle.
 *
 * - `build-up`: the director offers scares, and sends the nearest monster towards a player who has had no encounter for
 *   `quietSeconds`. If that leads to no encounter, it sends the next nearest monster. The phase ends when a player's
 *   tension reaches `peakAt`.
 * - `peak`: the director does nothing. The phase ends when `peakSeconds` have passed and no player is being chased.
 * - `relief`: the director tells every monster to keep away from the players, for about `reliefSeconds`.
 */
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

/**
 * An event that `stepPacingDirector` returns.
 *
 * - `phase`: the given `phase` has begun.
 * - `scare`: `player` has had no encounter or scare for `scareSeconds`. `position` is a place near that player that no
 *   player can see. Your game can make a noise or spawn something there, or ignore the event.
 */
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

/** The hints and events that `stepPacingDirector` returns for one frame. */
export interface PacingOutput {
  /**
   * Orders for the monsters. Pass these to `stepWorld`. A hint gives an area, and never names a target.
   *
   * - `visit`: the monster goes to the area, drops its other trails and searches there. Fear and prey in sight come
   *   first. The area's centre is a random place within a walk of 0.8 × `vagueness` from the player.
   * - `withdraw`: the monster stops what it is doing and keeps out of the area. If it cannot leave the area, it goes as
   *   far from the centre as it can.
   */
  readonly hints: AddressedHint[];
  readonly events: PacingEvent[];
}

/** Something that raises a player's tension. You can pass an agent of a world or a target as it is. */
export interface Threat {
  readonly id: string;
  readonly position: Point;
  /**
   * In the states "pursuing", "chase", "charge" and "shoot", the threat is chasing. In the states "fleeing" and
   * "wandering", the threat is ignored.
   */
  readonly state?: string;
  /** The id of the player that the threat is chasing. If this field is absent, `sees` is used instead. */
  readonly target?: string | null;
  /** The ids of the players that the threat sees. */
  readonly sees?: readonly string[];
  /** If true, the threat is ignored. */
  readonly suspended?: boolean;
}

/** What your game passes to `stepPacingDirector` on each frame. */
export interface PacingInput {
  /** Every player, on every frame. You can pass a world's targets. A player who is left out is forgotten. */
  readonly players: readonly { readonly id: string; readonly position: Point }[];
  /** The agents that the director may send hints to, on every frame. They raise tension too. */
  readonly monsters?: readonly Threat[];
  /** Anything else that raises tension, such as guards, on every frame. */
  readonly threats?: readonly Threat[];
  /** Amounts from 0 to 1 to add to a player's tension at once, such as for a wound. Pass each shock once. */
  readonly shocks?: readonly { readonly player: string; readonly tension: number }[];
}
