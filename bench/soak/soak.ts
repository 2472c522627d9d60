import { type Game, GAME_TICKS_PER_SECOND } from "earshot/playtest";
import { heapInUse, MEGABYTE } from "../heap.js";
import { type Check, Fault } from "./fault.js";
import { quartersOf } from "./growth.js";
import { playRound, type Round } from "./round.js";

export interface Soak {
  readonly rounds: readonly Round[];
  /** In bytes, between rounds: the least in the last quarter of the rounds, less the least in the second. */
  readonly heapGrowth: number;
  readonly faults: readonly { readonly check: Check; readonly message: string }[];
}

/** The engine's compiled code is on the heap too, and it goes on compiling for a long time. */
const MOST_HEAP_GROWTH = 2 * MEGABYTE;
/** The games' longest time limit. */
const LONGEST_SPELL = 3600 * GAME_TICKS_PER_SECOND;

/** Spells of usual rounds take turns with spells of long ones. A fault ends its round, and the soak goes on. */
export function soak(game: Game, seconds: number, firstSeed: number): Soak {
  const total = Math.round(seconds * GAME_TICKS_PER_SECOND);
  const spell = Math.min(LONGEST_SPELL, Math.ceil(total / 2));
  const rounds: Round[] = [];
  const faults: Soak["faults"][number][] = [];
  const heaps: number[] = [];
  for (let played = 0, seed = firstSeed; played < total; seed++) {
    const isLong = Math.floor(played / spell) % 2 === 1;
    const mostTicks = Math.min(spell - (played % spell), total - played);
    const round = { seed, isLong, mostTicks, ticks: 0, restores: 0, slams: 0, longestHoldUp: 0 };
    try {
      playRound(game, round);
    } catch (error) {
      faults.push(describe(error, round));
    }
    rounds.push(round);
    heaps.push(heapInUse());
    played += Math.max(1, round.ticks);
  }

  const [, early, , late] = quartersOf(heaps).map((bytes) => Math.min(...bytes));
  const heapGrowth = late - early;
  if (heapGrowth > MOST_HEAP_GROWTH)
    faults.push({ check: "memory", message: `The heap grew by ${heapGrowth} bytes from round to round` });
  return { rounds, heapGrowth, faults };
}

function describe(error: unknown, { seed, isLong, ticks }: Round): Soak["faults"][number] {
  const when = `Tick ${ticks} of the ${isLong ? "long" : "usual"} round on seed ${seed}`;
  if (error instanceof Fault) return { check: error.check, message: `${when}: ${error.message}` };
  return { check: "exception", message: `${when}: ${error instanceof Error ? error.stack : String(error)}` };
}
