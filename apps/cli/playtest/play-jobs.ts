import { runAt } from "../../../src/playtest/plan.js";
import { describeFault, type Fault, framesOf } from "../threads/fault.js";
import { addResult, type Findings } from "./findings.js";
import { workInOrder } from "./jobs/in-order.js";
import type { Backend, Job, Result } from "./jobs/job.js";
import type { Progress } from "./progress.js";
import type { SaveRecording } from "./recordings.js";
import type { Request } from "./request.js";
import { assignmentsOf } from "./wording.js";

export interface Session {
  readonly backend: Backend;
  readonly findings: Findings;
  readonly progress: Progress;
  readonly saveRecording: SaveRecording | undefined;
  /** Stops it early. */
  readonly signal: AbortSignal;
}

/** Results are added in the plan's order, so the findings are the same however many play and wherever. */
export async function playJobs({ plan, flags }: Request, session: Session): Promise<void> {
  const { backend, findings, progress, saveRecording, signal } = session;
  const collect = { recording: saveRecording !== undefined, sightings: findings.heat !== undefined };
  const jobAt = (index: number): Job => ({ ...runAt(plan, index), patience: flags.patience, collect });
  const stacksShown = new Set<string>();

  async function start(index: number): Promise<Result> {
    const result = await backend.play(jobAt(index));
    progress.advance();
    if ("fault" in result) return result;
    // A recording is too large to wait its turn.
    const { recording, ...rest } = result;
    if (recording !== undefined) saveRecording?.(jobAt(index), recording);
    return rest;
  }

  function take(result: Result, index: number): void {
    const job = jobAt(index);
    addResult(findings, job, result);
    if ("fault" in result) progress.say(describe(job, result.fault));
  }

  function describe({ seed, settings }: Job, fault: Fault): string {
    const run = [`seed ${seed}`, ...assignmentsOf(settings, plan.swept)].join(", ");
    const frames = framesOf(fault);
    const isNew = !stacksShown.has(frames);
    stacksShown.add(frames);
    return describeFault(run, fault, isNew ? frames : "");
  }

  await workInOrder({ size: plan.size, window: backend.window, start, take }, signal);
}
