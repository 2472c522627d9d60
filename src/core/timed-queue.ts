// What the game says between two ticks waits here for the tick that it falls in. So nothing is lost,
// and the same timed input gives the same run at any frame rate.
import { type Clock, toFlicks } from "./clock.js";

/** Earliest first. */
export type TimedQueue<Item> = { readonly item: Item; readonly flicks: number }[];

/** Call this before the clock advances through the frame. With no `time`, it happened as the frame began. */
export function enqueue<Item>(queue: TimedQueue<Item>, clock: Clock, item: Item, time?: number): void {
  const flicks = time === undefined ? clock.tick * clock.step + clock.skipped + clock.carry : toFlicks(time);
  queue.splice(queue.findLastIndex((earlier) => earlier.flicks <= flicks) + 1, 0, { item, flicks });
}

/** Removes and returns what happened before the tick just taken. */
export function takeDue<Item>(queue: TimedQueue<Item>, clock: Clock): Item[] {
  const now = clock.tick * clock.step + clock.skipped;
  const firstLater = queue.findIndex(({ flicks }) => flicks >= now);
  return queue.splice(0, firstLater < 0 ? queue.length : firstLater).map(({ item }) => item);
}

/** Input may be timed up to this many seconds ahead. Anything later is on some other clock. */
export const FURTHEST_AHEAD = 3600;
