// Threads that play jobs.
import { digestOf, type GameSource } from "../../game-source.js";
import { superviseThreads } from "../../threads/supervisor.js";
import type { Job, Played, Result } from "./job.js";
import type { SharedLevel } from "./shared-level.js";
import type { Task, ThreadData } from "./thread.js";

export interface PoolSize {
  readonly workers: number;
  /** In megabytes, for each thread. */
  readonly memory: number;
}

export interface Pool {
  /** A run that goes wrong is a result too. This rejects only if the pool is closed first. */
  play(job: Job, level: SharedLevel): Promise<Result>;
  close(): void;
}

export function createPool(source: GameSource, { workers, memory }: PoolSize): Pool {
  const threads = superviseThreads<Task>(new URL("thread.js", import.meta.url), {
    workers,
    memory,
    workerData: { source, digest: digestOf([source.url]) } satisfies ThreadData,
  });
  return {
    async play(job, level) {
      const attempt = await threads.run<Played>({ job, level }, job.patience);
      return "value" in attempt ? attempt.value : { fault: attempt.fault };
    },
    close: () => threads.close(),
  };
}
