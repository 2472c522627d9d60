// Makes a thread fit to run a game's code. This is the thread's side of `supervisor.ts`.
import { type Attempt, crashOf } from "./fault.js";
import { trackLeftovers } from "./leftovers.js";
import type { Supervised } from "./supervisor.js";
import { LOADING } from "./watchdog.js";

export interface Containment {
  /** Tells the watchdog that loading is over, or that a tick has ended. */
  readonly beat: () => void;
  /** Does some work and all that it leaves pending, and throws the first error of either. */
  readonly settle: <Value>(work: () => Value | Promise<Value>) => Promise<Value>;
}

/** Gives the function for a thread's script to export. Call it once, and never on the main thread. */
export function contain<Task, Value>(
  perform: (task: Task, containment: Containment) => Promise<Value>,
): (supervised: Supervised<Task>) => Promise<Attempt<Value>> {
  // The pool does not notice a thread that exits, and would wait for its task for ever.
  process.exit = (code) => {
    throw new Error(`The game called process.exit(${code ?? ""}).`);
  };
  let onUncaught = (_error: unknown): void => {};
  for (const event of ["uncaughtException", "unhandledRejection"])
    process.on(event, (error: unknown) => onUncaught(error));
  const finishLeftovers = trackLeftovers();

  async function settle<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const errors: unknown[] = [];
    const result = await new Promise<Result | undefined>((resolve) => {
      onUncaught = (error) => {
        errors.push(error);
        resolve(undefined);
      };
      Promise.resolve().then(work).then(resolve, onUncaught);
    });
    await finishLeftovers();
    if (errors.length > 0) throw errors[0];
    return result as Result;
  }

  return ({ task, heartbeat }) => {
    let beats = 0;
    Atomics.store(heartbeat, 0, LOADING);
    const beat = () => void Atomics.store(heartbeat, 0, ++beats);
    // The pool would wait for ever for a value that cannot be copied out of the thread.
    return perform(task, { beat, settle })
      .then((value) => ({ value: structuredClone(value) }))
      .catch(crashOf);
  };
}
