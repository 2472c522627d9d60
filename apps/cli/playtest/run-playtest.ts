import { summaryOf } from "../../../src/playtest/summary.js";
import type { GameSource } from "../game-source.js";
import { createFindings, type Findings } from "./findings.js";
import { formatSummary } from "./format-summary.js";
import type { Backend } from "./jobs/job.js";
import { openThreads } from "./jobs/threads.js";
import { playJobs } from "./play-jobs.js";
import { type Progress, showProgress } from "./progress.js";
import { openQueue } from "./queue/queue.js";
import { openRecordings } from "./recordings.js";
import { renderReport } from "./report/page.js";
import type { Request } from "./request.js";
import { checkWritable, writeWhole } from "./whole-file.js";

type Print = (text: string) => void;

const RUNS_FAILED = 1;
/** What a shell reports for Ctrl-C. */
const INTERRUPTED = 130;

export async function runPlaytest(request: Request, source: GameSource, print: Print): Promise<void> {
  const { game, plan, flags } = request;
  if (flags.report !== undefined) checkWritable("--report", flags.report);
  const saveRecording =
    flags.record === undefined ? undefined : openRecordings(flags.record, game.name, plan.swept);
  const findings = createFindings(request);

  const interruption = new AbortController();
  const { signal } = interruption;
  // Not once: npx passes on a Ctrl-C that the terminal has delivered already.
  const interrupt = () => interruption.abort();
  const progress = showProgress(plan.size);
  let backend: Backend | undefined;
  let isOver = false;
  try {
    backend = await openBackend(request, source, progress);
    process.on("SIGINT", interrupt);
    await playJobs(request, { backend, findings, progress, saveRecording, signal });
    isOver = true;
  } finally {
    progress.close();
    try {
      // What was played before a disk filled or a server went is still worth having.
      if (isOver || findings.tally.all.runs > 0) publish(request, findings, print);
    } finally {
      await backend?.close();
      process.off("SIGINT", interrupt);
    }
  }
  if (signal.aborted) process.exitCode = INTERRUPTED;
  else if (findings.failures.length > 0) process.exitCode = RUNS_FAILED;
}

async function openBackend(
  { game, plan, flags }: Request,
  source: GameSource,
  progress: Progress,
): Promise<Backend> {
  if (flags.queue !== undefined)
    return openQueue(flags.queue, { game, source }, plan.level, (news) => progress.say(news));
  return openThreads(source, plan.level, {
    memory: flags.memory,
    workers: Math.min(flags.workers, plan.size),
  });
}

function publish(request: Request, findings: Findings, print: Print): void {
  const { game, flags } = request;
  const { runs, tally, failures } = findings;
  if (runs) {
    // In pieces, since a million runs are more than one string can hold.
    print(`{"game":${JSON.stringify(game.name)},"runs":[`);
    runs.forEach((run, i) => print((i > 0 ? "," : "") + JSON.stringify(run)));
    print(`],"summary":${JSON.stringify(summaryOf(tally))},"failures":${JSON.stringify(failures)}}\n`);
  } else print(`${formatSummary(request, findings)}\n`);
  if (flags.report !== undefined) writeWhole("--report", flags.report, renderReport(request, findings));
}
