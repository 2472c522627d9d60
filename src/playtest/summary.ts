import { checkList } from "../core/checks.js";
import { InputError } from "../core/input-error.js";
import type { Run } from "./play-run.js";
import { keyOf, type Variant, type Variants } from "./sweep.js";
import { addToTotals, createTotals, type Figures, figuresOf, type Totals } from "./totals.js";

/** The summary of the runs at one setting of a sweep. */
export interface SweepRow extends Figures {
  /** The values of the swept options only. */
  readonly settings: Variant;
}

/** Statistics for a set of runs: the win rate, the runs' lengths, the time in each state, and the mean metrics. */
export interface Summary extends Figures {
  /**
   * In a sweep, a row for each setting that has had a run. Use the rows' intervals, because the overall interval treats
   * runs that share a seed as independent.
   */
  readonly sweep?: readonly SweepRow[];
}

/** A summary in the making. Sums round, so only the same runs in the same order give the same bits. */
export interface Tally {
  readonly all: Totals;
  readonly swept: readonly string[];
  readonly rows: ReadonlyMap<string, { readonly settings: Variant; readonly totals: Totals }>;
}

/** Returns the summary of any list of runs. It throws if the list is empty. */
export function summarizeRuns(runs: readonly Run[]): Summary {
  checkList("runs", runs);
  if (runs.length === 0) throw new InputError("There are no runs to sum up. Pass at least one.");
  const totals = createTotals();
  for (const run of runs) addToTotals(totals, run);
  return figuresOf(totals);
}

export function createTally({ swept, variants }: Variants): Tally {
  const rowFor = (settings: Variant) =>
    [keyOf(settings, swept), { settings, totals: createTotals() }] as const;
  return { all: createTotals(), swept, rows: new Map(swept.length > 0 ? variants.map(rowFor) : []) };
}

export function tallyRun({ all, swept, rows }: Tally, run: Run): void {
  addToTotals(all, run);
  const row = rows.get(keyOf(run.settings, swept));
  if (row) addToTotals(row.totals, run);
}

/** Null until there has been a run. */
export function summaryOf({ all, swept, rows }: Tally): Summary | null {
  if (all.runs === 0) return null;
  const sweep = [...rows.values()]
    .filter(({ totals }) => totals.runs > 0)
    .map(({ settings, totals }) => ({ settings, ...figuresOf(totals) }));
  return { ...figuresOf(all), ...(swept.length > 0 && { sweep }) };
}
