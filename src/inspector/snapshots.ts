// A way back for a game that can only save and restore: a save four times a second, for as long as there is room.
import { sizeOf } from "../core/size-of.js";
import type { Rewinder } from "./spec.js";

export interface Snapshots extends Rewinder {
  /** Call this between steps, while the game is in the present. */
  readonly capture: () => void;
  /** Asks for the next `capture` to be taken however soon it comes, so that a mark on the timeline has one of its own. */
  readonly expectMark: () => void;
  /** The time of the first after a time, or of the last before it. */
  readonly beside: (time: number, direction: 1 | -1) => number;
  /** Whether the game has left the past that it was put back to, as by loading a save of its own. */
  readonly hasStrayed: () => boolean;
  readonly clear: () => void;
}

const SNAPSHOT_SECONDS = 0.25;
/** A crowd makes marks on every frame. So each regular snapshot pays for one extra, and this many can be saved up. */
const MOST_EXTRAS = 12;

export function createSnapshots(
  save: () => unknown,
  restore: (saved: never) => void,
  clock: () => number,
  budget: number,
): Snapshots {
  let taken: { readonly time: number; readonly saved: unknown; readonly bytes: number }[] = [];
  /** The index of the one that the game has been put back to. */
  let shown: number | null = null;
  /** What the clock said then. An NPC with no `time` of its own cannot tell us that it has gone back. */
  let shownAt = 0;
  let [hasMark, extras] = [false, MOST_EXTRAS];

  function take(): void {
    const time = clock();
    // A copy, since a game may hand over the very objects that it goes on changing.
    const saved = structuredClone(save());
    taken = [...taken.filter((older) => older.time < time), { time, saved, bytes: sizeOf(saved) }];
    let bytes = taken.reduce((sum, snapshot) => sum + snapshot.bytes, 0);
    while (bytes > budget && taken.length > 1) bytes -= taken.shift()!.bytes;
  }

  return {
    replays: false,
    now: () => (shown === null ? clock() : taken[shown].time),
    earliest: () => taken.at(0)?.time ?? clock(),
    latest: () => (shown === null ? clock() : taken.at(-1)!.time),
    capture() {
      const gap = clock() - (taken.at(-1)?.time ?? -Infinity);
      const isDue = gap < 0 || gap >= SNAPSHOT_SECONDS;
      if (shown === null && (isDue || (hasMark && gap > 0 && extras > 0))) {
        extras = Math.min(MOST_EXTRAS, extras + (isDue ? 1 : -1));
        take();
      }
      hasMark = false;
    },
    expectMark: () => void (hasMark = true),
    beside: (from, direction) =>
      (direction > 0 ? taken.find(({ time }) => time > from) : taken.findLast(({ time }) => time < from))
        ?.time ?? direction * Infinity,
    hasStrayed: () =>
      shown !== null && clock() !== shownAt && Math.abs(clock() - taken[shown].time) > SNAPSHOT_SECONDS,
    clear() {
      [taken, shown] = [[], null];
    },
    seek(time) {
      if (shown === null && time >= clock()) return;
      if (shown === null) take();
      const wanted = Math.max(
        0,
        taken.findLastIndex((snapshot) => snapshot.time <= time),
      );
      if (wanted !== (shown ?? taken.length - 1)) restore(structuredClone(taken[wanted].saved) as never);
      shown = wanted === taken.length - 1 ? null : wanted;
      shownAt = clock();
    },
    branch() {
      if (shown !== null) taken.length = shown + 1;
      shown = null;
    },
  };
}
