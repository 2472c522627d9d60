// A recording is a keyframe every few seconds and, between them, what was pressed and a pulse to check each tick by.
import type { Options, Settings } from "../../core/options.js";
import type { Json } from "../../core/plain-data.js";
import { sizeOf } from "../../core/size-of.js";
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

/** A keyframe, and the ticks from there to the next. */
export interface Reel {
  /** How many ticks had been played. */
  readonly tick: number;
  readonly settings: Settings<Options>;
  /** JSON as text, which is smaller in memory. */
  readonly keyframe: string;
  readonly hash: string;
  /** One of each for every tick. A pulse is 16 bits of a hash of the world after it. */
  readonly inputs: Json[];
  readonly pulses: number[];
  /** Each was made when `tick` ticks had been played, as the next began. */
  tunings: readonly { readonly tick: number; readonly changes: Changes }[];
  /** What it takes in memory, as of when it was last full. */
  bytes: number;
}

/** What an engine takes for an empty reel, and for a tick's places in its lists, at the most. */
const BYTES = { reel: 1000, tick: 24 };

export function firstTick({ reels }: Recording): number {
  return reels[0].tick;
}

export function lastTick({ reels }: Recording): number {
  return reels.at(-1)!.tick + reels.at(-1)!.inputs.length;
}

/** The last that starts at or before a tick. A replay asks on every tick, so this is a binary search. */
export function reelAt({ reels }: Recording, tick: number): Reel {
  let [low, high] = [0, reels.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (reels[middle].tick <= tick) low = middle;
    else high = middle - 1;
  }
  return reels[low];
}

/** An input that is held shares one copy over all its ticks. */
export function bytesOf({ keyframe, inputs }: Pick<Reel, "keyframe" | "inputs">): number {
  // One letter beyond Latin-1 makes every letter take two bytes.
  let bytes =
    BYTES.reel + BYTES.tick * inputs.length + keyframe.length * (/[\u0100-\uffff]/.test(keyframe) ? 2 : 1);
  for (let i = 0; i < inputs.length; i++) if (inputs[i] !== inputs[i - 1]) bytes += sizeOf(inputs[i]);
  return bytes;
}
