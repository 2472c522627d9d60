// Runs added up one at a time, so that none has to be kept.
import type { Outcome } from "./game.js";
import type { Run } from "./play-run.js";
import { type Interval, type Spread, spreadOf, sum, wilsonInterval } from "./statistics.js";

/** The statistics that a `Summary` and a `SweepRow` share. */
export interface Figures {
  /** The number of runs. `won`, `lost` and `timeout` count them by outcome. */
  readonly runs: number;
  readonly won: number;
  readonly lost: number;
  readonly timeout: number;
  /** The share of runs won, from 0 to 1. */
  readonly winRate: number;
  /** The 95% confidence interval for the true win rate. */
  readonly winInterval: Interval;
  /** The lengths of the runs, in game time. */
  readonly seconds: Spread;
  /** Each state's share of all the NPCs' time. The shares add up to 1. */
  readonly states: Readonly<Record<string, number>>;
  /** Each metric's mean, over the runs that report it. */
  readonly metrics: Readonly<Record<string, number>>;
}

export interface Totals {
  runs: number;
  readonly outcomes: Record<Outcome, number>;
  /** How many runs had each length. */
  readonly lengths: Map<number, number>;
  readonly states: Map<string, number>;
  readonly metrics: Map<string, number>;
  /** How many runs reported each metric. */
  readonly reports: Map<string, number>;
}

export function createTotals(): Totals {
  return {
    runs: 0,
    outcomes: { won: 0, lost: 0, timeout: 0 },
    lengths: new Map(),
    states: new Map(),
    metrics: new Map(),
    reports: new Map(),
  };
}

export function addToTotals(totals: Totals, { outcome, seconds, states, metrics }: Run): void {
  totals.runs++;
  totals.outcomes[outcome]++;
  add(totals.lengths, seconds, 1);
  for (const [name, time] of Object.entries(states)) add(totals.states, name, time);
  for (const [name, value] of Object.entries(metrics)) {
    add(totals.metrics, name, value);
    add(totals.reports, name, 1);
  }
}

/** There must have been a run. */
export function figuresOf({ runs, outcomes, lengths, states, metrics, reports }: Totals): Figures {
  const npcSeconds = sum([...states.values()]);
  return {
    runs,
    ...outcomes,
    winRate: outcomes.won / runs,
    winInterval: wilsonInterval(outcomes.won, runs),
    seconds: spreadOf(lengths),
    states: Object.fromEntries([...states].map(([name, seconds]) => [name, seconds / npcSeconds])),
    metrics: Object.fromEntries([...metrics].map(([name, total]) => [name, total / reports.get(name)!])),
  };
}

function add<Key>(sums: Map<Key, number>, key: Key, amount: number): void {
  sums.set(key, (sums.get(key) ?? 0) + amount);
}
