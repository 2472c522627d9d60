import type { Point } from "../../core/point.js";
import type { TraceNote } from "../../core/trace.js";

/** All that one part said in the last tick in which it said anything. */
export interface Report {
  readonly part: string;
  readonly time: number;
  readonly notes: readonly TraceNote[];
  /** The action that was running once that tick was over, or null if there was no tree. */
  readonly during: string | null;
}

/** One agent at one time. It shares with the moment before whatever has not changed. */
export interface Moment {
  readonly time: number;
  readonly state: string;
  /** When that state began, and what it had just sensed then. */
  readonly since: number;
  readonly cause: Report | null;
  readonly reports: readonly Report[];
}

/** What was sensed up to this many seconds before a change of state is taken for its cause. */
const CAUSE_SECONDS = 3;

export function nextMoment(before: Moment | null, time: number, notes: readonly TraceNote[]): Moment {
  const during = notes.findLast(({ nodes }) => nodes)?.label ?? (before && treeOf(before)?.label) ?? null;
  const reports = [...(before?.reports ?? [])];
  for (const part of new Set(notes.map((note) => note.part))) {
    const place = reports.findIndex((report) => report.part === part);
    reports[place < 0 ? reports.length : place] = {
      part,
      time,
      notes: notes.filter((note) => note.part === part),
      during,
    };
  }
  const state = selfOf({ reports })?.label ?? during ?? "";
  if (state === before?.state) return { ...before, time, reports };
  const cause = sensedIn({ reports }).find((report) => time - report.time <= CAUSE_SECONDS) ?? null;
  return { time, state, since: time, cause, reports };
}

type Reports = Pick<Moment, "reports">;

export function selfOf(moment: Reports): TraceNote | undefined {
  return findNote(moment, ({ stage, layer }) => stage === "is" && layer === undefined);
}

export function treeOf(moment: Reports): TraceNote | undefined {
  return findNote(moment, ({ nodes }) => nodes !== undefined);
}

export function placeOf(note: TraceNote | undefined): Point | null {
  return note?.draw && "at" in note.draw ? note.draw.at : null;
}

/** The reports of the senses that have something to say, newest first. */
export function sensedIn({ reports }: Reports): Report[] {
  return reports
    .filter(({ notes }) => notes.some(({ stage, says }) => stage === "sensed" && says))
    .sort((a, b) => b.time - a.time);
}

function findNote({ reports }: Reports, matches: (note: TraceNote) => boolean): TraceNote | undefined {
  for (const { notes } of reports) {
    const found = notes.findLast(matches);
    if (found) return found;
  }
  return undefined;
}
