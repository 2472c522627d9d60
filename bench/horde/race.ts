import { type Actors, type Horde, stepHorde } from "earshot";
import { tickSeconds } from "./engine.js";
import type { Index } from "./indexes.js";
import { Rival } from "./rival.js";

export const TICKS = 40;

interface Runner {
  readonly actors: Pick<Actors, "x" | "y" | "kind">;
  tick(): void;
}

/** Sets up the same run afresh. */
export type Entrant = () => Runner;

export interface Result {
  readonly milliseconds: number;
  /** Where everybody ended, and as what. */
  readonly actors: Runner["actors"];
}

export function earshot(stage: () => Horde): Entrant {
  return () => {
    const horde = stage();
    const seconds = tickSeconds(horde);
    return { actors: horde.actors, tick: () => stepHorde(horde, seconds) };
  };
}

export function rival(stage: () => Horde, createIndex: () => Index): Entrant {
  return () => {
    const actors = new Rival(stage(), createIndex);
    return { actors, tick: () => actors.tick() };
  };
}

/**
 * The entrants take turns, round after round. A tick does the same work in every round, so its least time is
 * the one least disturbed. That also forgives whoever makes garbage the time taken to collect it.
 */
export function race(entrants: readonly Entrant[], rounds: number): Result[] {
  const times = entrants.map(() => new Float64Array(TICKS).fill(Infinity));
  let ends: Runner["actors"][] = [];
  for (let round = 0; round < rounds; round++) ends = entrants.map((entrant, i) => run(entrant(), times[i]));
  return ends.map((actors, i) => ({
    actors,
    milliseconds: times[i].reduce((sum, time) => sum + time) / TICKS,
  }));
}

export function endAlike({ actors: a }: Result, { actors: b }: Result): boolean {
  return a.kind.every((kind, id) => kind === b.kind[id] && a.x[id] === b.x[id] && a.y[id] === b.y[id]);
}

function run(runner: Runner, least: Float64Array): Runner["actors"] {
  // The first tick reads the map, which is setting up.
  runner.tick();
  for (let tick = 0; tick < TICKS; tick++) {
    const start = performance.now();
    runner.tick();
    least[tick] = Math.min(least[tick], performance.now() - start);
  }
  return runner.actors;
}
