// Tells a thread that hangs from one that a busy or sleeping machine has given no time.
import { clamp } from "earshot";

/** A heartbeat is 0 until a thread takes its task, this while the game loads, and then a count of ticks. */
export const LOADING = -1;

/** The patience is spent over this many checks. They are counted, and not timed, so that a laptop can sleep. */
const CHECKS = 10;
/** A thread that waits for ever uses no processor, and must still be caught. */
const LEAST_SHARE = 0.1;
/** A process that uses less of a core than this is waiting for something, and is not short of time. */
const IDLE_SHARE = 0.05;
/** A patience that suits one tick can be too short to import a game. */
const LEAST_LOADING_SECONDS = 3;

export function loadingSeconds(patience: number): number {
  return Math.max(patience, LEAST_LOADING_SECONDS);
}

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
    const [cores, isLoading] = [(used - lastUsed) / interval, beats === LOADING];
    const share = isLoading && cores < IDLE_SHARE ? 1 : clamp(cores / busyThreads(), LEAST_SHARE, 1);
    misses = beats !== 0 && beats === lastBeats ? misses + share : 0;
    [lastBeats, lastUsed] = [beats, used];
    if (misses >= (isLoading ? loadingSeconds(seconds) / interval : CHECKS)) onHung();
  }
  return setInterval(check, 1000 * interval);
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
