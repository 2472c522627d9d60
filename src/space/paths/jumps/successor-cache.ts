// The successor cache of jump point search: the jump points that follow a cell, for each direction of arrival. Its
// entries are packed into one array, which is cleared when it is full. A lost entry is simply computed again.
import { clamp } from "../../../core/maths.js";
import type { Point } from "../../../core/point.js";

export interface SuccessorCache {
  /**
   * A hash table of pairs: a key, or 0, and the offset of its entry. On a collision, the later key replaces the
   * earlier.
   */
  readonly index: Int32Array;
  readonly entries: Int32Array;
  /** The offset of the next entry. */
  size: number;
}

// An entry starts with its key. These are the offsets of its other fields.
/** The cell that is jumped from. */
export const X = 1;
export const Y = 2;
/** No cell further away than this, on either axis, was read. */
export const RANGE = 3;
/** The diagonal steps taken. They count against a search's budget on a hit too, so the cache never changes a result. */
export const WORK = 4;
/** The offset at which the entry ends. */
export const END = 5;
/** From here on, the x and y of each successor. */
export const SUCCESSORS = 6;

/** Two diagonal scans find at most 100 successors. */
const LONGEST_ENTRY = 256;
/** The capacity is about one number for each cell, as a power of two with an exponent between these. */
const LEAST_BITS = 10;
const MOST_BITS = 16;

export function createSuccessorCache(cells: number): SuccessorCache {
  const capacity = 1 << clamp(32 - Math.clz32(cells), LEAST_BITS, MOST_BITS);
  return { index: new Int32Array(capacity / 2), entries: new Int32Array(capacity), size: 0 };
}

/**
 * The entry's offset. It is -1 on a miss, or if the goal is in the entry's range, where a jump might pass it. No key
 * may be 0.
 */
export function findEntry({ index, entries }: SuccessorCache, key: number, goal: Point): number {
  const slot = slotOf(index, key);
  const entry = index[slot + 1];
  return index[slot] === key && !covers(entries, entry, goal) ? entry : -1;
}

/** Starts an empty entry. The next one overwrites it, unless it is committed. */
export function startEntry(cache: SuccessorCache, key: number, x: number, y: number): number {
  const { entries } = cache;
  if (cache.size + LONGEST_ENTRY > entries.length) {
    cache.size = 0;
    cache.index.fill(0);
  }
  const entry = cache.size;
  entries[entry] = key;
  entries[entry + X] = x;
  entries[entry + Y] = y;
  entries[entry + RANGE] = entries[entry + WORK] = 0;
  entries[entry + END] = entry + SUCCESSORS;
  return entry;
}

/** An entry with the goal in its range may list the goal as a successor, so it is not kept for other searches. */
export function commitEntry(cache: SuccessorCache, entry: number, goal: Point): void {
  const { index, entries } = cache;
  if (covers(entries, entry, goal)) return;
  const slot = slotOf(index, entries[entry]);
  index[slot] = entries[entry];
  index[slot + 1] = entry;
  cache.size = entries[entry + END];
}

/** Removes the entries that a change to this cell could have made wrong. */
export function invalidateEntries({ index, entries, size }: SuccessorCache, changed: Point): void {
  for (let entry = 0; entry < size; entry = entries[entry + END])
    if (covers(entries, entry, changed)) index[slotOf(index, entries[entry])] = 0;
}

function covers(entries: Int32Array, entry: number, { x, y }: Point): boolean {
  const range = entries[entry + RANGE];
  // One test of both signs is easier for a processor to predict than two.
  return ((range - Math.abs(x - entries[entry + X])) | (range - Math.abs(y - entries[entry + Y]))) >= 0;
}

/** Fibonacci hashing, to an even index. */
function slotOf(index: Int32Array, key: number): number {
  return (Math.imul(key, 0x9e3779b1) >>> 16) & (index.length - 2);
}
