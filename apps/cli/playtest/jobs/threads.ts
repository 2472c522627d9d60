import type { Level } from "earshot/levels";
import type { GameSource } from "../../game-source.js";
import type { Backend } from "./job.js";
import { createPool, type PoolSize } from "./pool.js";
import { levelToText, shareLevel } from "./shared-level.js";

/** Enough to keep the other threads busy while one plays a run far longer than the rest. */
const JOBS_A_THREAD = 32;

export function openThreads(source: GameSource, level: Level | undefined, size: PoolSize): Backend {
  const shared = shareLevel(levelToText(level));
  const pool = createPool(source, size);
  return {
    window: JOBS_A_THREAD * size.workers,
    play: (job) => pool.play(job, shared),
    close: async () => pool.close(),
  };
}
