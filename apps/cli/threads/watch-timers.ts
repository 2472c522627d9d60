// Node cannot list the timers that are pending, so the functions that set them are wrapped.
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers";
import promises from "node:timers/promises";

export interface Timer {
  /** In milliseconds. It is 0 for an immediate. */
  readonly delay: number;
  /** False if Node would not keep a program running for it. */
  hasRef(): boolean;
  clear(): void;
}

/** Tells of each timeout, interval and immediate that this thread sets from now on. */
export function watchTimers(onSet: (timer: Timer) => void): void {
  // A proxy keeps the function's own properties, which `util.promisify` reads.
  function watched<Handle extends { hasRef(): boolean }>(
    start: (...args: never[]) => Handle,
    clear: (handle: Handle) => void,
    hasDelay: boolean,
  ): typeof start {
    return new Proxy(start, {
      apply(_, self, args) {
        const handle: Handle = Reflect.apply(start, self, args);
        onSet({
          delay: hasDelay ? delayOf(args[1]) : 0,
          hasRef: () => handle.hasRef(),
          clear: () => clear(handle),
        });
        return handle;
      },
    });
  }

  /** The promise of a timer that has been cleared never settles. */
  function watchedPromise<Value>(
    delay: number,
    { ref = true, signal }: timers.TimerOptions = {},
    start: (options: timers.TimerOptions) => Promise<Value>,
  ): Promise<Value> {
    const cleared = new AbortController();
    onSet({ delay, hasRef: () => ref, clear: () => cleared.abort() });
    return new Promise((resolve, reject) => {
      const options = { ref, signal: signal ? AbortSignal.any([signal, cleared.signal]) : cleared.signal };
      start(options).then(resolve, (error) => cleared.signal.aborted || reject(error));
    });
  }

  const callbacks = {
    setTimeout: watched<NodeJS.Timeout>(timers.setTimeout, clearTimeout, true),
    setInterval: watched<NodeJS.Timeout>(timers.setInterval, clearInterval, true),
    setImmediate: watched<NodeJS.Immediate>(timers.setImmediate, clearImmediate, false),
  };
  Object.assign(globalThis, callbacks);
  Object.assign(timers, callbacks);

  const { setTimeout: sleep, setImmediate: pause } = promises;
  Object.assign(promises, {
    setTimeout: (delay?: number, value?: unknown, given?: timers.TimerOptions) =>
      watchedPromise(delayOf(delay), given, (options) => sleep(delay, value, options)),
    setImmediate: (value?: unknown, given?: timers.TimerOptions) =>
      watchedPromise(0, given, (options) => pause(value, options)),
    async *setInterval(delay?: number, value?: unknown, given?: timers.TimerOptions) {
      for (;;) yield await promises.setTimeout(delay, value, given);
    },
  });
  syncBuiltinESMExports();
}

/** Node takes a delay that is out of range, or is no number, to be 1. */
function delayOf(given: unknown): number {
  const delay = Number(given);
  return delay >= 1 && delay < 2 ** 31 ? delay : 1;
}
