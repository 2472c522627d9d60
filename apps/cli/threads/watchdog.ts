// Tells a run that hangs from one that a busy or sleeping machine has given no time.
import { clamp } from "earshot";

/** The patience is spent over this many checks. They are counted, and not timed, so that a laptop can sleep. */
const CHECKS = 10;
/** A thread that waits for ever uses no processor, and must still be caught. */
const LEAST_SHARE = 0.1;

/**
 * Calls `onHung` once the heartbeat has started, and then stood still for `seconds` of its thread's time.
 * Node 20 times only the whole process, so each busy thread is taken to have had an equal part.
 */
export function watchHeartbeat(
  heartbeat: Int32Array,
  seconds: number,
  busyThreads: () => number,
  onHung: () => void,
): NodeJS.Timeout {
  const interval = seconds / CHECKS;
  let [lastBeats, lastUsed, misses] = [0, cpuSeconds(), 0];
  function check(): void {
    const [beats, used] = [Atomics.load(heartbeat, 0), cpuSeconds()];
    const shareOfCore = clamp((used - lastUsed) / busyThreads() / interval, LEAST_SHARE, 1);
    misses = beats > 0 && beats === lastBeats ? misses + shareOfCore : 0;
    [lastBeats, lastUsed] = [beats, used];
    if (misses >= CHECKS) onHung();
  }
  return setInterval(check, 1000 * interval);
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
