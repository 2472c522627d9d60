import { resolveOptions } from "earshot";
import { createRecorder, type Game, GAME_TICKS_PER_SECOND, recordTick, type Setup } from "earshot/playtest";

export interface Cost {
  /** CPU microseconds a tick. */
  readonly plain: number;
  readonly recorded: number;
  /** Of the rounds, the middle one's extra share. */
  readonly extra: number;
}

const LONGEST_RUN = 120 * GAME_TICKS_PER_SECOND;
/** A round has runs enough to last this many CPU microseconds, which is long beside the timer's grain. */
const ROUND = 250_000;

export function setupOf({ options, levels = {} }: Game, seed: number): Setup {
  return { seed, settings: resolveOptions(options), level: Object.values(levels).at(0)?.() };
}

/** The plain run is a playtest's, bot and all, as `playRun` and `recordRun` have it, less the writing of the file. */
export function costOf(game: Game, firstSeed: number, rounds: number): Cost {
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

  let seed = firstSeed;
  const round = (): Cost => {
    let [plain, recorded, ticks] = [0, 0, 0];
    while (plain < ROUND) {
      const isFirst = seed % 2 === 0;
      const runs = [play(seed, isFirst), play(seed++, !isFirst)];
      recorded += runs[isFirst ? 0 : 1].time;
      plain += runs[isFirst ? 1 : 0].time;
      ticks += runs[0].ticks;
    }
    return { plain: plain / ticks, recorded: recorded / ticks, extra: recorded / plain - 1 };
  };
  // These only warm the compiler.
  round();
  round();
  return Array.from({ length: rounds }, round).sort((a, b) => a.extra - b.extra)[rounds >> 1];
}

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}
