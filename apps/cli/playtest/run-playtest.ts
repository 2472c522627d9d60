import { constants } from "node:os";
import { summaryOf } from "../../../src/playtest/summary.js";
import { printable } from "../printable.js";
import { onStopSignal, type StopSignal } from "../stop-signals.js";
import { ensureExit } from "../threads/ensure-exit.js";
import { createFindings, type Findings } from "./findings.js";
import { formatSummary } from "./format-summary.js";
import type { Backend } from "./jobs/job.js";
import { openThreads } from "./jobs/threads.js";
import { playJobs } from "./play-jobs.js";
import { type Progress, showProgress } from "./progress.js";
import { openQueue } from "./queue/queue.js";
import { openRecordings, type SaveRecording } from "./recordings.js";
import { checkApartFromRecordings, checkReportFile, writeReport } from "./report/file.js";
import { renderReport } from "./report/page.js";
import type { Request } from "./request.js";

type Print = (text: string) => void;

const RUNS_FAILED = 1;
/** A shell reports this plus the number of the signal that stopped a program. */
const SIGNALLED = 128;

export async function runPlaytest(request: Request, print: Print): Promise<void> {
  const findings = createFindings(request);

  const interruption = new AbortController();
  const { signal } = interruption;
  const progress = showProgress(request.plan.size);
  let backend: Backend | undefined;
  let releaseSignals: (() => void) | undefined;
  let isOver = false;
  try {
    const saveRecording = openOutputs(request, progress);
    backend = await openBackend(request, progress);
    releaseSignals = onStopSignal((name) => interruption.abort(name));
    await playJobs(request, { backend, findings, progress, saveRecording, signal });
    isOver = true;
  } finally {
    progress.close();
    try {
      // What was played before a disk filled or a server went is still worth having.
      if (isOver || findings.tally.all.runs > 0) await publish(request, findings, print);
    } finally {
      await backend?.close();
      releaseSignals?.();
      if (backend) ensureExit();
    }
  }
  if (signal.aborted) process.exitCode = SIGNALLED + constants.signals[signal.reason as StopSignal];
  else if (findings.failures.length > 0) process.exitCode = RUNS_FAILED;
}

/** Refuses a file that cannot or must not be written, before any run is played. */
function openOutputs({ game, plan, flags }: Request, progress: Progress): SaveRecording | undefined {
  const { report, record } = flags;
  if (report !== undefined) checkReportFile(report);
  if (record === undefined) return undefined;
  const saveRecording = openRecordings(record, game.name, plan, (news) => progress.say(printable(news)));
  if (report !== undefined) checkApartFromRecordings(report, record);
  return saveRecording;
}

async function openBackend({ game, source, plan, flags }: Request, progress: Progress): Promise<Backend> {
  if (flags.queue !== undefined)
    return openQueue(flags.queue, { game, source }, plan.level, (news) => progress.say(news));
  return openThreads(source, plan.level, {
    memory: flags.memory,
    workers: Math.min(flags.workers, plan.size),
  });
}

async function publish(request: Request, findings: Findings, print: Print): Promise<void> {
  const { game, flags } = request;
  const { runs, tally, failures } = findings;
  if (runs) {
    // In pieces, since a million runs are more than one string can hold.
    print(`{"game":${JSON.stringify(game.name)},"runs":[`);
    runs.forEach((run, i) => print((i > 0 ? "," : "") + JSON.stringify(run)));
    print(`],"summary":${JSON.stringify(summaryOf(tally))},"failures":${JSON.stringify(failures)}}\n`);
  } else print(`${formatSummary(request, findings)}\n`);
  if (flags.report !== undefined) writeReport(flags.report, await renderReport(request, findings));
}
