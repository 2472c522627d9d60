import { resultsOf } from "../../../src/playtest/tuning/results.js";
import {
  addOutcome,
  batchesOf,
  createSearch,
  playedSamples,
  type Search,
} from "../../../src/playtest/tuning/search.js";
import type { Failure } from "../playtest/findings.js";
import { workInOrder } from "../playtest/jobs/in-order.js";
import type { Job, Result } from "../playtest/jobs/job.js";
import { sayAboveBar } from "../playtest/progress.js";
import { checkReportFile, writeReport } from "../playtest/report/file.js";
import { runSession, type Session } from "../playtest/session.js";
import { printable } from "../printable.js";
import { renderTuningReport } from "./report.js";
import { describeProgress, formatTuning, type TuneRequest, warningsOf } from "./wording.js";

const NOTHING = { recording: false, sightings: false };
/** A line of progress is printed at most once in so many milliseconds. */
const NEWS_MILLISECONDS = 10_000;

export async function runTuning(request: TuneRequest, print: (text: string) => void): Promise<void> {
  const { game, plan, flags } = request;
  const search = createSearch(plan);
  const failures: Failure[] = [];
  if (flags.report !== undefined) checkReportFile(flags.report);
  await runSession(request, {
    play: (session) => playBatches(search, flags.patience, session, failures),
    hasResults: () => playedSamples(search).length > 0,
    async publish() {
      const tuned = resultsOf(search);
      if (flags.json) {
        print(`${JSON.stringify({ game: game.name, ...tuned, failures })}\n`);
        for (const warning of warningsOf(tuned, failures)) console.error(printable(warning));
      } else print(`${formatTuning(request, tuned, failures)}\n`);
      if (flags.report !== undefined) writeReport(flags.report, renderTuningReport(request, tuned, failures));
    },
  });
}

async function playBatches(
  search: Search,
  patience: number,
  session: Session,
  failures: Failure[],
): Promise<void> {
  const { backend, progress, signal, fail } = session;
  let toldAt = -Infinity;
  for (const batch of batchesOf(search)) {
    const jobs = batch.map(({ seed, bot, settings }): Job => ({
      seed,
      bot,
      settings,
      patience,
      collect: NOTHING,
    }));
    const start = (index: number): Promise<Result> =>
      backend.play(jobs[index]).finally(() => progress.advance());
    const take = (result: Result, index: number): void => {
      if ("run" in result) return addOutcome(batch[index], result.run.outcome);
      const { seed, settings } = jobs[index];
      failures.push({ seed, settings, kind: result.fault.kind, message: result.fault.message });
      fail(jobs[index], result.fault, Object.keys(search.plan.line[0]));
    };
    await workInOrder({ size: jobs.length, window: backend.window, start, take }, signal);
    if (signal.aborted) return;
    if (search.confirmations.length > 0 || performance.now() < toldAt + NEWS_MILLISECONDS) continue;
    toldAt = performance.now();
    sayAboveBar(printable(describeProgress(search.plan, resultsOf(search))));
  }
}
