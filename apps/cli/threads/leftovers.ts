// A run never yields, so its timers and promises are still pending when it ends. Left alone, they would fail during
// a later run or not at all, depending on how many runs there were.
import { createHook } from "node:async_hooks";
import { setImmediate, setTimeout } from "node:timers/promises";

/** Node has no public way to read or to shorten a timer's delay. */
interface Timer extends NodeJS.Timeout {
  _idleTimeout: number;
  readonly _destroyed: boolean;
}

/** A timer that is set for longer than this is a safeguard, and is not expected to fire. */
const LONGEST_DELAY_MILLISECONDS = 60_000;
/** A timer can set another, without end. */
const MOST_ROUNDS = 10;
const MOST_WAIT_MILLISECONDS = 1000;

/**
 * Gives a function that finishes what this thread has begun since it was last called. It waits for file operations,
 * fires each timer once without waiting for it to be due, and clears them all.
 */
export function trackLeftovers(): () => Promise<void> {
  const timers: Timer[] = [];
  createHook({
    init(_id, type, _trigger, resource) {
      if (type === "Timeout") timers.push(resource as Timer);
    },
  }).enable();
  /** Those that were given up on are not waited for again. */
  let stuckRequests = 0;

  async function waitForRequests(deadline: number): Promise<void> {
    // Node reports unhandled rejections before this resolves.
    await setImmediate();
    while (countRequests() > stuckRequests && performance.now() < deadline) await setTimeout(1);
  }

  return async () => {
    const deadline = performance.now() + MOST_WAIT_MILLISECONDS;
    await waitForRequests(deadline);
    for (let round = 0; round < MOST_ROUNDS && timers.some(isAwaited); round++) {
      await fireEarly(timers.splice(0));
      await waitForRequests(deadline);
    }
    for (const timer of timers.splice(0)) clearTimeout(timer);
    stuckRequests = countRequests();
  };
}

/** Node would not keep a program running for a timer that has been `unref`ed either. */
function isAwaited(timer: Timer): boolean {
  return !timer._destroyed && timer.hasRef() && timer._idleTimeout <= LONGEST_DELAY_MILLISECONDS;
}

async function fireEarly(timers: readonly Timer[]): Promise<void> {
  for (const timer of timers.filter(isAwaited).sort((a, b) => a._idleTimeout - b._idleTimeout)) {
    timer._idleTimeout = 1;
    timer.refresh();
  }
  // Timers of one delay fire in the order in which they were set, so this is the last.
  await setTimeout(1);
  for (const timer of timers) clearTimeout(timer);
}

/** Such as FSReqPromise and GetAddrInfoReqWrap. Sockets and servers are not requests, and may never close. */
function countRequests(): number {
  return process.getActiveResourcesInfo().filter((type) => type.includes("Req")).length;
}
