// The summary as words in rows, for the terminal and the report to lay out in their own ways.
import type { Summary, SweepRow } from "earshot/playtest";
import { counted } from "../../counted.js";
import type { Findings } from "./findings.js";
import type { Request } from "./request.js";
import { amount, lengths, percent, range, time } from "./wording.js";

export type Row = readonly string[];

export function titleOf({ game, plan, flags }: Request, { lastSeed = plan.seed }: Findings): string {
  const { level, set = [] } = flags;
  const seeds = lastSeed === plan.seed ? `seed ${plan.seed}` : `seeds ${plan.seed} to ${lastSeed}`;
  return [
    level === undefined ? game.name : `${game.name} on ${level}`,
    `${plan.bot} bot`,
    seeds,
    ...set,
  ].join(", ");
}

export function overviewRows(
  { plan }: Request,
  { tally, failures }: Findings,
  summary: Summary | null,
): Row[] {
  const rows: Row[] = [];
  if (summary) {
    const { won, lost, timeout, winRate, winInterval, seconds, sweep } = summary;
    // A sweep's runs share seeds and differ in settings, so an interval over them all would mean nothing.
    const doubt = sweep ? "over all settings" : `(95% interval: ${range(winInterval)})`;
    rows.push(
      ["Win rate", `${percent(winRate)} ${doubt}`],
      ["Outcomes", `${won} won, ${lost} lost, ${timeout} timed out`],
      ["Run length", lengths(seconds)],
    );
  }
  const hung = failures.filter(({ kind }) => kind === "hang").length;
  if (failures.length > 0)
    rows.push(["Failures", `${failures.length - hung} crashed and ${hung} hung, which no figure counts`]);
  const played = tally.all.runs + failures.length;
  if (played < plan.size) rows.push(["Cut short", `after ${played} of ${counted(plan.size, "run")}`]);
  return rows;
}

/** The first is the heading. */
export function sweepRows(sweep: readonly SweepRow[]): Row[] {
  return [
    [...Object.keys(sweep[0].settings), "win rate", "95% interval", "won", "lost", "timed out", "median"],
    ...sweep.map(({ settings, winRate, winInterval, won, lost, timeout, seconds }) =>
      [
        ...Object.values(settings),
        percent(winRate),
        range(winInterval),
        won,
        lost,
        timeout,
        time(seconds.median),
      ].map(String),
    ),
  ];
}

export function stateRows({ states }: Summary): Row[] {
  return Object.entries(states)
    .sort(([, a], [, b]) => b - a)
    .map(([name, share]) => [name, percent(share)]);
}

export function metricRows({ metrics }: Summary): Row[] {
  return Object.entries(metrics).map(([name, mean]) => [name, amount(mean)]);
}
