// A run never yields, so its timers and promises are still pending when it ends. Left alone, they would fail during
// a later run or not at all, depending on how many runs there were.
import promises from "node:timers/promises";
import { type Timer, watchTimers } from "./watch-timers.js";

/** In milliseconds. A longer timer is cleared, and a chain of shorter ones is followed until they add up to more. */
const LONGEST_DELAY = 50;
/** An immediate can set another, without end. */
const MOST_ROUNDS = 100;
/** In milliseconds, for file operations. */
const MOST_WAIT = 1000;

/**
 * Gives a function that finishes what this thread has begun since it was last called. It waits for immediates, short
 * timers and file operations, and clears every timer. Delays are added up and not measured, so a slow machine agrees.
 */
export function trackLeftovers(): () => Promise<void> {
  const { setImmediate, setTimeout } = promises;
  const timers: Timer[] = [];
  watchTimers((timer) => timers.push(timer));
  /** Those that were given up on are not waited for again. */
  let stuckRequests = 0;

  /** Lets the timers that have been set so far fire, if they are short. Returns the longest delay that it waited for. */
  async function finishRound(deadline: number): Promise<number> {
    const round = timers.splice(0);
    let longest = 0;
    for (const timer of round) {
      if (timer.delay <= LONGEST_DELAY && timer.hasRef()) longest = Math.max(longest, timer.delay);
      else timer.clear();
    }
    // They may all have fired already, or have been cleared by the game.
    if (!process.getActiveResourcesInfo().includes("Timeout")) longest = 0;
    // Timers fire in the order in which they are due, so this is the last.
    if (longest > 0) await setTimeout(longest + 1);
    // Node runs earlier immediates, and reports unhandled rejections, before this resolves.
    await setImmediate();
    for (const timer of round) timer.clear();
    while (timers.length === 0 && isRequesting(deadline)) await setTimeout(1);
    return longest;
  }

  function isRequesting(deadline: number): boolean {
    return countRequests() > stuckRequests && performance.now() < deadline;
  }

  return async () => {
    const deadline = performance.now() + MOST_WAIT;
    let [rounds, waited] = [0, 0];
    do waited += await finishRound(deadline);
    while (timers.length > 0 && waited <= LONGEST_DELAY && ++rounds < MOST_ROUNDS);
    // This ends an endless chain, which must not keep a file operation from being waited for.
    for (;;) {
      for (const timer of timers.splice(0)) timer.clear();
      if (!isRequesting(deadline)) break;
      await setTimeout(1);
    }
    stuckRequests = countRequests();
  };
}

/** Such as FSReqPromise and GetAddrInfoReqWrap. Sockets and servers are not requests, and may never close. */
function countRequests(): number {
  return process.getActiveResourcesInfo().filter((type) => type.includes("Req")).length;
}
