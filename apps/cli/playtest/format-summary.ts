import { summaryOf } from "../../../src/playtest/summary.js";
import { printable } from "../printable.js";
import type { Findings } from "./findings.js";
import type { Request } from "./request.js";
import { metricRows, overviewRows, type Row, stateRows, sweepRows, titleOf } from "./tables.js";

export function formatSummary(request: Request, findings: Findings): string {
  const summary = summaryOf(findings.tally);
  return [
    ...section(titleOf(request, findings), overviewRows(request, findings, summary)),
    ...section("By setting", summary?.sweep ? sweepRows(summary.sweep) : []),
    ...section("Share of the NPCs' time", summary ? stateRows(summary) : []),
    ...section("Mean of a run", summary ? metricRows(summary) : []),
  ].join("\n\n");
}

export function section(title: string, rows: readonly Row[]): string[] {
  if (rows.length === 0) return [];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lineOf = (row: Row) =>
    row
      .map((cell, column) => `  ${cell.padEnd(widths[column])}`)
      .join("")
      .trimEnd();
  return [[title, ...rows.map(lineOf)].map(printable).join("\n")];
}
