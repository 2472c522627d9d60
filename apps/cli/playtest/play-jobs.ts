import { runAt } from "../../../src/playtest/plan.js";
import { addResult, type Findings } from "./findings.js";
import { workInOrder } from "./jobs/in-order.js";
import type { Job, Result } from "./jobs/job.js";
import type { SaveRecording } from "./recordings.js";
import type { Request } from "./request.js";
import type { Session } from "./session.js";

/** Results are added in the plan's order, so the findings are the same however many play and wherever. */
export async function playJobs(
  { plan, flags }: Request,
  { backend, progress, signal, fail }: Session,
  findings: Findings,
  saveRecording: SaveRecording | undefined,
): Promise<void> {
  const collect = { recording: saveRecording !== undefined, sightings: findings.heat !== undefined };
  const jobAt = (index: number): Job => ({ ...runAt(plan, index), patience: flags.patience, collect });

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
    if ("fault" in result) fail(job, result.fault, plan.swept);
  }

  await workInOrder({ size: plan.size, window: backend.window, start, take }, signal);
}
