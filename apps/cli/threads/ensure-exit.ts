import { Writable } from "node:stream";
import { LOADING, watchHeartbeat } from "./watchdog.js";

const SECONDS = 3;

/**
 * For a command whose work is done. Node cannot stop a thread that is in a blocking system call, and even
 * `process.exit` waits for it. So a process that lingers after its output has been read is killed.
 */
export function ensureExit(): void {
  // Not the stream's own `write`, which `claimOutput` redirects.
  const flush = (stream: Writable, text = "") =>
    new Promise((resolve) => Writable.prototype.write.call(stream, text, "utf8", resolve));
  async function kill(): Promise<void> {
    await flush(
      process.stderr,
      "The game is stuck in a system call, so Earshot has to kill its own process.\n",
    );
    process.kill(process.pid, "SIGKILL");
  }
  // Infinity makes the watchdog give a process that is still working ten times as long as an idle one.
  void Promise.all([flush(process.stdout), flush(process.stderr)]).then(() =>
    watchHeartbeat(Int32Array.of(LOADING), SECONDS, () => Infinity, kill).unref(),
  );
}
