// A recording is a keyframe every few seconds and, between them, what was pressed and a pulse to check each tick by.
import type { Options, Settings } from "../../core/options.js";
import type { Json } from "../../core/plain-data.js";
import { sizeOf } from "../../core/size-of.js";
import type { Outcome } from "../game.js";
import type { LevelData } from "../level-data.js";

/** New values for some options, by name. */
export type Changes = Partial<Settings<Options>>;

/**
 * A recorded run: its level and seed, a keyframe every few seconds, and the inputs between the keyframes. It replays
 * identically in a browser and in Node.
 */
export interface Recording {
  /** The game's name. */
  readonly game: string;
  readonly seed: number;
  /** The whole level, or null if the game has none. */
  readonly level: LevelData | null;
  /** What the game remembered of its player when the run began. */
  readonly memory: string | null;
  /**
   * The keyframes with their inputs, in order. There is always at least one. The oldest are dropped when the budget is
   * full, so the first may start after tick 0.
   */
  readonly reels: Reel[];
  /** How the run ended, or null if it is unfinished. */
  outcome: Outcome | null;
}

/** One keyframe of a recording, and the ticks up to the next keyframe. */
export interface Reel {
  /** How many ticks had been played at the keyframe. */
  readonly tick: number;
  /** The value of each of the game's options at the keyframe. */
  readonly settings: Settings<Options>;
  /** The saved world as JSON text, which takes less memory than objects. */
  readonly keyframe: string;
  /** A hash of the keyframe. */
  readonly hash: string;
  /** The input for each tick. */
  readonly inputs: Json[];
  /** For each tick, 16 bits of a hash of the game's outcome and `pulse` after that tick. */
  readonly pulses: number[];
  /** Changes of options. Each is applied after `tick` ticks, before the next tick. */
  tunings: readonly { readonly tick: number; readonly changes: Changes }[];
  /** An estimate of the reel's size in memory, made when it was last full. */
  bytes: number;
}

/** What an engine takes for an empty reel, and for a tick's places in its lists, at the most. */
const BYTES = { reel: 1000, tick: 24 };

/** Returns the earliest tick in a recording. It is 0 unless the start was dropped to stay within the budget. */
export function firstTick({ reels }: Recording): number {
  return reels[0].tick;
}

/** Returns the latest tick in a recording, counted from the start of the run. */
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
