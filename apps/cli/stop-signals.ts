/** Ctrl-C, and what `kill`, `timeout`, Docker and CI send. */
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export type StopSignal = (typeof SIGNALS)[number];

/**
 * Calls `stop` for each, instead of ending the process. Gives the function that undoes this.
 * It can be called twice for one Ctrl-C, since npx passes on what the terminal has delivered already.
 */
export function onStopSignal(stop: (signal: StopSignal) => void): () => void {
  for (const signal of SIGNALS) process.on(signal, stop);
  return () => {
    for (const signal of SIGNALS) process.off(signal, stop);
  };
}
