// A user's module is never imported on the main thread. It can hang, exit or leave timers running, and the command
// must still answer signals, print its results and end.
import { InputError } from "earshot";
import type { KnownGame } from "../game-source.js";
import type { Errand, Errands } from "./errands.js";
import { describeFault, framesOf, GameFault } from "./fault.js";
import { superviseThreads } from "./supervisor.js";

/** Rejects with an InputError for bad input, and with a GameFault if the module crashes or hangs. */
export type Ask = <Name extends keyof Errands>(
  name: Name,
  ...args: Parameters<Errands[Name]>
) => Promise<Awaited<ReturnType<Errands[Name]>>>;

/** Has a thread run the errands that `use` asks for, and then stops it. `patience` is in seconds. */
export async function withModule<Result>(
  path: string,
  patience: number,
  use: (ask: Ask) => Promise<Result>,
): Promise<Result> {
  const thread = superviseThreads<Errand>(new URL("errands.js", import.meta.url), { workers: 1 });
  const ask: Ask = async (name, ...args) => {
    const attempt = await thread.run<never>({ path, name, args }, patience);
    if ("value" in attempt) return attempt.value;
    const { fault, isRefusal } = attempt;
    throw isRefusal
      ? new InputError(fault.message)
      : new GameFault(describeFault(path, fault, framesOf(fault)));
  };
  try {
    return await use(ask);
  } finally {
    thread.close();
  }
}

export function describeModule(path: string, patience: number): Promise<KnownGame> {
  return withModule(path, patience, (ask) => ask("describe"));
}
