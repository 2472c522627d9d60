// A recording is a keyframe every few seconds and, between them, what was pressed and a pulse to check each tick by.
import type { Options, Settings } from "../../core/options.js";
import type { Outcome } from "../game.js";
import type { LevelData } from "../level-data.js";

export type Changes = Partial<Settings<Options>>;

export interface Recording {
  /** The game's name. */
  readonly game: string;
  readonly seed: number;
  readonly level: LevelData | null;
  /** What the game remembered of its player when the run began. */
  readonly memory: string | null;
  /** In order, and never empty. The oldest go when the budget is spent, so the first need not start at tick 0. */
  readonly reels: Reel[];
  outcome: Outcome | null;
}

/** A keyframe, and the ticks from there to the next. It holds JSON as text, which is smaller in memory. */
export interface Reel {
  /** How many ticks had been played. */
  readonly tick: number;
  readonly settings: Settings<Options>;
  readonly keyframe: string;
  readonly hash: string;
  /** One of each for every tick. A pulse is 16 bits of a hash of the world after it. */
  readonly inputs: string[];
  readonly pulses: number[];
  /** Each was made when `tick` ticks had been played, as the next began. */
  tunings: readonly { readonly tick: number; readonly changes: Changes }[];
}

/** What an engine takes for an empty reel, a tick's places in its lists, and a string besides its letters, at the most. */
const BYTES = { reel: 1000, tick: 24, string: 32 };

export function firstTick({ reels }: Recording): number {
  return reels[0].tick;
}

export function lastTick({ reels }: Recording): number {
  return reels.at(-1)!.tick + reels.at(-1)!.inputs.length;
}

/** The last that starts at or before a tick. */
export function reelAt({ reels }: Recording, tick: number): Reel {
  return reels.findLast((reel) => reel.tick <= tick) ?? reels[0];
}

/** An input that is held shares one string over all its ticks. */
export function bytesOf({ keyframe, inputs }: Reel): number {
  const ofInput = (input: string, i: number): number => (input === inputs[i - 1] ? 0 : bytesOfText(input));
  return inputs.reduce(
    (sum, input, i) => sum + BYTES.tick + ofInput(input, i),
    BYTES.reel + bytesOfText(keyframe),
  );
}

/** One letter beyond Latin-1 makes every letter take two bytes. */
function bytesOfText(text: string): number {
  return BYTES.string + text.length * (/[\u0100-\uffff]/.test(text) ? 2 : 1);
}
