import { checkList } from "../core/checks.js";
import { InputError } from "../core/input-error.js";
import type { Run } from "./play-run.js";
import { keyOf, type Variant, type Variants } from "./sweep.js";
import { addToTotals, createTotals, type Figures, figuresOf, type Totals } from "./totals.js";

export interface SweepRow extends Figures {
  /** The swept options alone. */
  readonly settings: Variant;
}

export interface Summary extends Figures {
  /** In a sweep, a row for each setting that has had a run. */
  readonly sweep?: readonly SweepRow[];
}

/** A summary in the making. Sums round, so only the same runs in the same order give the same bits. */
export interface Tally {
  readonly all: Totals;
  readonly swept: readonly string[];
  readonly rows: ReadonlyMap<string, { readonly settings: Variant; readonly totals: Totals }>;
}

/** Sums up runs, wherever they were played. */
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
