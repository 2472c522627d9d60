import { summaryOf } from "../../../src/playtest/summary.js";
import { printable } from "../printable.js";
import { createFindings, type Findings } from "./findings.js";
import { formatSummary } from "./format-summary.js";
import { playJobs } from "./play-jobs.js";
import { sayAboveBar } from "./progress.js";
import { openRecordings, type SaveRecording } from "./recordings.js";
import { checkApartFromRecordings, checkReportFile, writeReport } from "./report/file.js";
import { renderReport } from "./report/page.js";
import type { Request } from "./request.js";
import { runSession } from "./session.js";

type Print = (text: string) => void;

export async function runPlaytest(request: Request, print: Print): Promise<void> {
  const findings = createFindings(request);
  const saveRecording = openOutputs(request);
  await runSession(request, {
    play: (session) => playJobs(request, session, findings, saveRecording),
    hasResults: () => findings.tally.all.runs > 0,
    publish: () => publish(request, findings, print),
  });
}

/** Refuses a file that cannot or must not be written, before any run is played. */
function openOutputs({ game, plan, flags }: Request): SaveRecording | undefined {
  const { report, record } = flags;
  if (report !== undefined) checkReportFile(report);
  if (record === undefined) return undefined;
  const saveRecording = openRecordings(record, game.name, plan, (news) => sayAboveBar(printable(news)));
  if (report !== undefined) checkApartFromRecordings(report, record);
  return saveRecording;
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
