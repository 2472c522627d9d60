// Threads that run a game's code, and survive whatever it does. This is the main thread's side; see `contain.ts`.
import { setFlagsFromString } from "node:v8";
import { Tinypool } from "tinypool";
import { type Attempt, crashOf } from "./fault.js";
import { LOADING, loadingSeconds, watchHeartbeat } from "./watchdog.js";

export interface Supervised<Task> {
  readonly task: Task;
  readonly heartbeat: Int32Array;
}

export interface ThreadsSpec {
  readonly workers: number;
  /** In megabytes, for each thread. By default, Node's own limit. */
  readonly memory?: number;
  readonly workerData?: unknown;
}

export interface Supervisor<Task> {
  /** `patience` is in seconds. This rejects only if the threads are closed first. */
  run<Value>(task: Task, patience: number): Promise<Attempt<Value>>;
  /** It does not wait, since a thread in a blocking system call cannot be stopped. */
  close(): void;
}

/** Left to itself, V8 goes on enlarging a busy thread's nursery for thousands of runs. */
const NURSERY_MEGABYTES = 12;
/** From NODE_OPTIONS or node's own arguments, these override the limits of every thread. */
const HEAP_FLAGS = ["--max-old-space-size", "--max-semi-space-size", "--max-heap-size"];

/** `script` is a module whose default export takes a `Supervised<Task>`, and gives an `Attempt`. */
export function superviseThreads<Task>(
  script: URL,
  { workers, memory, workerData }: ThreadsSpec,
): Supervisor<Task> {
  const threads = new Tinypool({
    filename: script.href,
    minThreads: workers,
    maxThreads: workers,
    resourceLimits: memory === undefined ? {} : limitHeaps(memory),
    workerData,
  });
  threads.on("error", (error) => console.error("A thread failed between two runs:", error));
  let [unfinished, isClosed] = [0, false];
  const busyThreads = (): number => Math.min(workers, unfinished);

  async function run<Value>(task: Task, patience: number): Promise<Attempt<Value>> {
    if (isClosed) throw new Error("The threads are closed.");
    const heartbeat = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const hung = new AbortController();
    const watchdog = watchHeartbeat(heartbeat, patience, busyThreads, () => hung.abort());
    unfinished++;
    try {
      // Aborting a task ends its thread, and the pool starts another.
      return await threads.run({ task, heartbeat } satisfies Supervised<Task>, { signal: hung.signal });
    } catch (error) {
      if (isClosed) throw error;
      if (hung.signal.aborted) return hangOf(Atomics.load(heartbeat, 0), patience);
      const isFull = (error as NodeJS.ErrnoException | null)?.code === "ERR_WORKER_OUT_OF_MEMORY";
      if (!isFull || memory === undefined) return crashOf(error);
      const message = `It ran out of memory at ${memory} MB. If the game needs more, raise --memory.`;
      return { fault: { kind: "crash", message } };
    } finally {
      unfinished--;
      clearInterval(watchdog);
    }
  }

  function close(): void {
    isClosed = true;
    threads.destroy().catch((error) => console.error("A thread failed as it was stopped:", error));
  }
  return { run, close };
}

/** V8 reads its flags as it makes each heap, and 0 means unset. The main thread keeps the heap that it has. */
function limitHeaps(megabytes: number): Tinypool["options"]["resourceLimits"] {
  for (const flag of HEAP_FLAGS) setFlagsFromString(`${flag}=0`);
  return { maxOldGenerationSizeMb: megabytes, maxYoungGenerationSizeMb: NURSERY_MEGABYTES };
}

function hangOf(beats: number, patience: number): Attempt<never> {
  const cause =
    beats === LOADING
      ? `It did not finish loading in ${loadingSeconds(patience)} s`
      : `No tick ended in ${patience} s`;
  return { fault: { kind: "hang", message: `${cause}. If the game is only slow, raise --patience.` } };
}
