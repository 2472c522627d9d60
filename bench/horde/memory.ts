import { GCProfiler, getHeapStatistics } from "node:v8";
import { type Horde, stepHorde } from "earshot";
import { hordeEngine, tickSeconds } from "./engine.js";

const TRIES = 6;
const WARM_TICKS = 4;

/** Every typed array that the horde holds: its actors, its index and its copy of the floor, but not the grid. */
export function bytesHeld(horde: Horde): number {
  const seen = new Set<unknown>([hordeEngine(horde)]);
  let bytes = 0;
  for (const value of seen) {
    if (ArrayBuffer.isView(value)) bytes += value.byteLength;
    else if (typeof value === "object" && value !== null && value !== horde.grid)
      Object.values(value).forEach((part) => seen.add(part));
  }
  return bytes;
}

/**
 * How much more the heap grows in a frame of `ticks` + 1 ticks than in a frame of one, for each tick. Compiling
 * and reading the heap's size both allocate, which is why it is a difference, and of the least of several tries.
 */
export function bytesAllocated(stage: () => Horde, ticks: number): number {
  const growthIn = (count: number): number => {
    const horde = stage();
    const seconds = tickSeconds(horde);
    // The first ticks make the boards for cries.
    stepHorde(horde, WARM_TICKS * seconds);
    return heapGrowth(() => stepHorde(horde, count * seconds));
  };
  const least = (count: number): number => Math.min(...Array.from({ length: TRIES }, () => growthIn(count)));
  return (least(ticks + 1) - least(1)) / ticks;
}

/** A collection would hide growth, so then the answer is Infinity. */
function heapGrowth(work: () => unknown): number {
  const collections = new GCProfiler();
  collections.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const after = getHeapStatistics().used_heap_size;
  return collections.stop().statistics.length > 0 || after < before ? Infinity : after - before;
}
