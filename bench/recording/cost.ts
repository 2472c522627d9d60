import { resolveOptions } from "earshot";
import { createRecorder, type Game, GAME_TICKS_PER_SECOND, recordTick, type Setup } from "earshot/playtest";
import { cpuTime } from "../cpu-time.js";

export interface Cost {
  /** CPU microseconds a tick. */
  readonly plain: number;
  readonly recorded: number;
  /** As a share of the plain run. */
  readonly extra: number;
}

const LONGEST_RUN = 120 * GAME_TICKS_PER_SECOND;
/** A round has as many seeds as it takes to play this long. */
const LEAST_TICKS = 120 * GAME_TICKS_PER_SECOND;
/** There are at least so many, and more of a cheap game, to fill so much CPU time. */
const ROUNDS = { least: 10, microseconds: 5_000_000 };

export function setupOf({ options, levels = {} }: Game, seed: number): Setup {
  return { seed, settings: resolveOptions(options), level: Object.values(levels).at(0)?.() };
}

/** The plain run is a playtest's, bot and all, as `playRun` and `recordRun` have it, less the writing of the file. */
export function costOf(game: Game, firstSeed: number): Cost {
  const setup = setupOf(game, firstSeed);
  const play = (seed: number, isRecorded: boolean): { time: number; ticks: number } => {
    const start = cpuTime();
    const own = { ...setup, seed, settings: { ...setup.settings } };
    const recorder = isRecorded ? createRecorder(game, own) : null;
    const world = recorder?.world ?? game.create(own);
    const bot = game.bots.skilled(seed);
    let ticks = 0;
    for (; ticks < LONGEST_RUN && game.outcome(world) === null; ticks++) {
      const input = bot(game.view(world));
      if (recorder) recordTick(recorder, input);
      else game.step(world, input);
    }
    return { time: cpuTime() - start, ticks };
  };

  // This pass also warms the compiler.
  const seeds: number[] = [];
  let ticks = 0;
  for (let seed = firstSeed; ticks < LEAST_TICKS; seeds.push(seed++)) ticks += play(seed, true).ticks;

  // A run is the same work each time, so its least time is the one with no compiling, or neighbour, in it.
  const least = seeds.map(() => [Infinity, Infinity]);
  for (let round = 0, end = cpuTime() + ROUNDS.microseconds; round < ROUNDS.least || cpuTime() < end; round++)
    for (const [i, seed] of seeds.entries())
      for (const way of [round % 2, 1 - (round % 2)])
        least[i][way] = Math.min(least[i][way], play(seed, way === 1).time);
  const [plain, recorded] = [0, 1].map((way) => least.reduce((sum, times) => sum + times[way], 0) / ticks);
  return { plain, recorded, extra: recorded / plain - 1 };
}
