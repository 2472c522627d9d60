// What `playtest` and `tune` share: somewhere to play runs, a progress bar, stopping on a signal, and the exit code.
import { constants } from "node:os";
import { onStopSignal, type StopSignal } from "../stop-signals.js";
import { ensureExit } from "../threads/ensure-exit.js";
import { describeFault, type Fault, framesOf } from "../threads/fault.js";
import type { Backend, Job } from "./jobs/job.js";
import { openThreads } from "./jobs/threads.js";
import { type Progress, sayAboveBar, showProgress } from "./progress.js";
import { openQueue } from "./queue/queue.js";
import type { Request, RunFlags, RunPlan } from "./request.js";
import { assignmentsOf } from "./wording.js";

export interface Session {
  readonly backend: Backend;
  readonly progress: Progress;
  /** Stops it early. */
  readonly signal: AbortSignal;
  /** Tells of a run that failed, by its seed and these options. The exit code will be 1. */
  readonly fail: (job: Job, fault: Fault, names: readonly string[]) => void;
}

export interface Task {
  readonly play: (session: Session) => Promise<void>;
  /** Whether any run has ended. */
  readonly hasResults: () => boolean;
  readonly publish: () => Promise<void>;
}

const RUNS_FAILED = 1;
/** A shell reports this plus the number of the signal that stopped a program. */
const SIGNALLED = 128;

export async function runSession(request: Request<RunFlags, RunPlan>, task: Task): Promise<void> {
  const interruption = new AbortController();
  const { signal } = interruption;
  const progress = showProgress(request.plan.size);
  const stacksShown = new Set<string>();
  const fail: Session["fail"] = ({ seed, settings }, fault, names) => {
    const run = [`seed ${seed}`, ...assignmentsOf(settings, names)].join(", ");
    const frames = framesOf(fault);
    sayAboveBar(describeFault(run, fault, stacksShown.has(frames) ? "" : frames));
    stacksShown.add(frames);
  };
  let backend: Backend | undefined;
  let releaseSignals: (() => void) | undefined;
  let isOver = false;
  try {
    backend = await openBackend(request);
    releaseSignals = onStopSignal((name) => interruption.abort(name));
    await task.play({ backend, progress, signal, fail });
    isOver = true;
  } finally {
    progress.close();
    try {
      // What was played before a disk filled or a server went is still worth having.
      if (isOver || task.hasResults()) await task.publish();
    } finally {
      await backend?.close();
      releaseSignals?.();
      if (backend) ensureExit();
    }
  }
  if (signal.aborted) process.exitCode = SIGNALLED + constants.signals[signal.reason as StopSignal];
  else if (stacksShown.size > 0) process.exitCode = RUNS_FAILED;
}

async function openBackend({ game, source, plan, flags }: Request<RunFlags, RunPlan>): Promise<Backend> {
  if (flags.queue !== undefined) return openQueue(flags.queue, { game, source }, plan.level, sayAboveBar);
  return openThreads(source, plan.level, {
    memory: flags.memory,
    workers: Math.min(flags.workers, plan.size),
  });
}
