// Threads that play jobs, and survive whatever a game does in one.
import { Tinypool } from "tinypool";
import { digestOf, type GameSource } from "../../game-source.js";
import { crashOf, type Job, type Result } from "./job.js";
import type { SharedLevel } from "./shared-level.js";
import type { Task, ThreadData } from "./thread.js";
import { watchHeartbeat } from "./watchdog.js";

export interface PoolSize {
  readonly workers: number;
  /** In megabytes, for each thread. */
  readonly memory: number;
}

export interface Pool {
  play(job: Job, level: SharedLevel): Promise<Result>;
  close(): Promise<void>;
}

/** Left to itself, V8 goes on enlarging a busy thread's nursery for thousands of runs. */
const NURSERY_MEGABYTES = 12;

export function createPool(source: GameSource, { workers, memory }: PoolSize): Pool {
  const threads = new Tinypool({
    filename: new URL("thread.js", import.meta.url).href,
    minThreads: workers,
    maxThreads: workers,
    resourceLimits: { maxOldGenerationSizeMb: memory, maxYoungGenerationSizeMb: NURSERY_MEGABYTES },
    workerData: { source, digest: digestOf([source.url]) } satisfies ThreadData,
  });
  threads.on("error", (error) => console.error("A thread failed between two runs:", error));
  let unfinished = 0;
  const busyThreads = (): number => Math.min(workers, unfinished);

  async function play(job: Job, level: SharedLevel): Promise<Result> {
    const heartbeat = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const hung = new AbortController();
    const watchdog = watchHeartbeat(heartbeat, job.patience, busyThreads, () => hung.abort());
    unfinished++;
    try {
      // Aborting a task ends its thread, and the pool starts another.
      return await threads.run({ job, level, heartbeat } satisfies Task, { signal: hung.signal });
    } catch (error) {
      if (hung.signal.aborted) {
        const message = `No tick ended in ${job.patience} s. If the game is only slow, raise --patience.`;
        return { fault: { kind: "hang", message } };
      }
      if ((error as NodeJS.ErrnoException | null)?.code !== "ERR_WORKER_OUT_OF_MEMORY") return crashOf(error);
      const message = `It ran out of memory at ${memory} MB. If the game needs more, raise --memory.`;
      return { fault: { kind: "crash", message } };
    } finally {
      unfinished--;
      clearInterval(watchdog);
    }
  }
  return { play, close: () => threads.destroy() };
}
