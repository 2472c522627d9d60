import { checkList } from "../core/checks.js";
import { InputError } from "../core/input-error.js";
import type { Outcome } from "./game.js";
import type { Run } from "./play-run.js";
import { type Interval, mean, type Spread, spreadOf, sum, wilsonInterval } from "./statistics.js";

export interface Summary {
  readonly runs: number;
  readonly won: number;
  readonly lost: number;
  readonly timeout: number;
  /** The share of runs won, from 0 to 1. */
  readonly winRate: number;
  /** Where the true chance of winning lies, with 95% confidence. */
  readonly winInterval: Interval;
  /** The lengths of the runs. */
  readonly seconds: Spread;
  /** Each state's share of all the NPCs' time. They add up to 1. */
  readonly states: Readonly<Record<string, number>>;
  /** Each metric's mean, over the runs that report it. */
  readonly metrics: Readonly<Record<string, number>>;
}

/** Sums up runs, wherever they were played. */
export function summarizeRuns(runs: readonly Run[]): Summary {
  checkList("runs", runs);
  if (runs.length === 0) throw new InputError("There are no runs to sum up. Pass at least one.");
  const count = (outcome: Outcome) => runs.filter((run) => run.outcome === outcome).length;
  const won = count("won");
  const states = columnsOf(runs.map((run) => run.states));
  const npcSeconds = sum(states.map(([, seconds]) => sum(seconds)));
  const metrics = columnsOf(runs.map((run) => run.metrics));
  return {
    runs: runs.length,
    won,
    lost: count("lost"),
    timeout: count("timeout"),
    winRate: won / runs.length,
    winInterval: wilsonInterval(won, runs.length),
    seconds: spreadOf(runs.map((run) => run.seconds)),
    states: Object.fromEntries(states.map(([name, seconds]) => [name, sum(seconds) / npcSeconds])),
    metrics: Object.fromEntries(metrics.map(([name, values]) => [name, mean(values)])),
  };
}

/** Every name that the rows use, with all of its values. */
function columnsOf(rows: readonly Readonly<Record<string, number>>[]): [string, number[]][] {
  const columns = new Map<string, number[]>();
  for (const row of rows) {
    for (const [name, value] of Object.entries(row)) {
      const column = columns.get(name) ?? [];
      column.push(value);
      columns.set(name, column);
    }
  }
  return [...columns];
}
