// What every agent has reported, within a budget.
import type { TraceNote } from "../../core/trace.js";
import { extendLife, type Life, momentAt, trimLife } from "./life.js";
import { type Mark, marksBetween } from "./marks.js";
import { nextMoment } from "./moment.js";

export interface History {
  /** By agent. */
  readonly lives: Map<string, Life>;
  /** They are small, so they outlast the moments. */
  marks: Mark[];
  /** By agent, the notes of a tick that may not be over. */
  readonly open: Map<string, { readonly time: number; readonly notes: TraceNote[] }>;
  /** The moments cover the time after `from`, up to `to`. */
  from: number;
  to: number;
  bytes: number;
  readonly budget: number;
  readonly onMark: ((mark: Mark) => void) | undefined;
}

const MARKS = { share: 0.1, bytes: 80 };
/** When the budget is spent, this share of the time is forgotten at once, so that it seldom has to be done. */
const FORGOTTEN = 0.1;

/** `onMark` hears of each mark as it is made. */
export function createHistory(budget: number, onMark?: History["onMark"]): History {
  return {
    lives: new Map(),
    marks: [],
    open: new Map(),
    from: Infinity,
    to: -Infinity,
    bytes: 0,
    budget,
    onMark,
  };
}

/** One that starts where another was at some time. */
export function forkHistory({ lives, budget }: History, time: number): History {
  const fork = createHistory(budget);
  for (const [agent, life] of lives) fork.lives.set(agent, { kept: [], latest: momentAt(life, time) });
  return fork;
}

export function addNote(history: History, agent: string, given: number, note: TraceNote): void {
  const open = history.open.get(agent);
  // Two squads each tell the truth, and one plays all of a frame's ticks before the other starts on them.
  const time = Math.max(given, open?.time ?? history.lives.get(agent)?.latest?.time ?? given);
  if (open?.time === time) {
    open.notes.push(note);
    return;
  }
  if (open) closeTick(history, agent, open.time, open.notes);
  history.open.set(agent, { time, notes: [note] });
}

/** Call this between steps, before reading. */
export function settleHistory(history: History): void {
  for (const [agent, { time, notes }] of history.open) closeTick(history, agent, time, notes);
  history.open.clear();
}

export function forgetAfter(history: History, time: number): void {
  settleHistory(history);
  history.marks = history.marks.filter((mark) => mark.time <= time);
  history.to = Math.min(history.to, time);
  trim(history, -Infinity, time);
  if (history.from > time) history.from = Infinity;
}

function closeTick(history: History, agent: string, time: number, notes: readonly TraceNote[]): void {
  const life = history.lives.get(agent) ?? { kept: [], latest: null };
  history.lives.set(agent, life);
  const before = life.latest;
  const moment = nextMoment(before, time, notes);
  history.bytes += extendLife(life, moment);
  for (const mark of marksBetween(agent, before, moment)) {
    history.marks.push(mark);
    history.onMark?.(mark);
  }
  history.from = Math.min(history.from, time);
  history.to = Math.max(history.to, time);
  keepToBudget(history);
}

function keepToBudget(history: History): void {
  const { marks, budget } = history;
  if (marks.length * MARKS.bytes > budget * MARKS.share) marks.splice(0, Math.ceil(marks.length * FORGOTTEN));
  if (history.bytes <= budget * (1 - MARKS.share) || history.from === history.to) return;
  history.from += (history.to - history.from) * FORGOTTEN;
  trim(history, history.from, Infinity);
}

function trim(history: History, from: number, to: number): void {
  history.bytes = 0;
  for (const [agent, life] of history.lives) {
    history.bytes += trimLife(life, from, to);
    if (!life.latest) history.lives.delete(agent);
  }
}
