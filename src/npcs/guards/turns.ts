// What sets one guard thinking hard sets them all: a gunshot, a target who bolts. So a large squad takes turns, a few
// guards to a tick. Turns go by the roster alone, and tell no guard what another has sensed.
import { clamp } from "../../core/maths.js";
import { isLoud } from "../../sense/hearing.js";
import type { Noise } from "../../sense/truth.js";
import type { GuardState, TeamState } from "./state.js";

const GUARDS_A_TURN = 4;
/** A guard waits under 0.4 s, which passes for its reaction time. */
const MOST_TURNS = 12;

/** A noise on its way round the squad. */
export interface Echo {
  readonly noise: Noise;
  /** Kept, so that each guard hears it once even if the roster changes meanwhile. */
  readonly turns: number;
  /** In ticks. */
  age: number;
  /** Set if the squad had put it down to a target that is now forgotten. */
  isExplained?: true;
}

/** The ticks that it takes for every guard to have a turn. */
export function turnsOf({ guards }: TeamState): number {
  return clamp(Math.floor(guards.length / GUARDS_A_TURN), 1, MOST_TURNS);
}

/** Only a loud noise has to wait for each guard's turn. */
export function echoOf(state: TeamState, noise: Noise): Echo {
  return { noise, turns: isLoud(noise, state.noiseKinds) ? turnsOf(state) : 1, age: 0 };
}

/** Those that reach this guard's turn now, unread. */
export function noisesDue(echoes: readonly Echo[], { serial }: GuardState, explained: boolean): Noise[] {
  return echoes
    .filter(({ turns, age, isExplained = false }) => serial % turns === age && isExplained === explained)
    .map(({ noise }) => noise);
}

/** Ends a tick, and returns those that some guard has still to hear. */
export function ageEchoes(echoes: readonly Echo[]): Echo[] {
  return echoes.filter((echo) => ++echo.age < echo.turns);
}
