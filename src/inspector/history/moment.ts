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
  readonly causes: readonly Report[];
  /** Since when it has been acting on some target without a break, or null if it is acting on none. */
  readonly focusedSince: number | null;
  readonly reports: readonly Report[];
}

/** What was sensed up to this many seconds before a change of state is taken for its cause. */
export const CAUSE_SECONDS = 3;
/** A belief or a choice that does not say how long it `lasts` is held for this many seconds. */
const USUAL_LIFE = 1.5;
/** Two clocks that have added up the same frames may differ in their last digits. */
const ROUNDING = 1e-6;

export function nextMoment(before: Moment | null, time: number, notes: readonly TraceNote[]): Moment {
  const during = notes.findLast(({ nodes }) => nodes)?.label ?? (before && treeOf(before)?.label) ?? null;
  let reports = [...(before?.reports ?? [])];
  for (const part of new Set(notes.map((note) => note.part))) {
    const place = reports.findIndex((report) => report.part === part);
    reports[place < 0 ? reports.length : place] = {
      part,
      time,
      notes: notes.filter((note) => note.part === part),
      during,
    };
  }
  const self = selfOf({ reports });
  if (self?.isOut) reports = reports.flatMap((report) => outlasting(report, self));
  const state = self?.label ?? during ?? "";
  const focusedSince = self?.about === undefined ? null : (before?.focusedSince ?? time);
  if (state === before?.state) return { ...before, time, focusedSince, reports };
  const recent = self?.isOut
    ? []
    : sensedIn({ reports }).filter((report) => time - report.time <= CAUSE_SECONDS);
  // A step on the alert ladder may follow its own cause by a tick.
  const latest = recent.find(({ part }) => part !== "ladder")?.time ?? -Infinity;
  const causes = recent.filter((report) => report.time >= latest);
  return { time, state, since: time, causes, focusedSince, reports };
}

/** What is left of a report once its agent is out of action: only what it sensed, which is then no reason for anything. */
function outlasting(report: Report, self: TraceNote): Report[] {
  const notes = report.notes.flatMap((note) =>
    note === self
      ? [note]
      : note.stage === "sensed"
        ? [note.isAside ? note : { ...note, isAside: true }]
        : [],
  );
  if (notes.length === 0) return [];
  return [
    notes.length === report.notes.length && notes.every((note, i) => note === report.notes[i])
      ? report
      : { ...report, notes },
  ];
}

/** Whether a belief or a choice still holds. */
export function isHeld(
  { time }: Pick<Moment, "time">,
  report: Report,
  { lasts = USUAL_LIFE }: TraceNote,
): boolean {
  return time - report.time <= lasts + ROUNDING;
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

/** The reports of the senses that give a reason, newest first. */
export function sensedIn({ reports }: Reports): Report[] {
  return reports
    .filter(({ notes }) => notes.some(({ stage, says, isAside }) => stage === "sensed" && says && !isAside))
    .sort((a, b) => b.time - a.time);
}

function findNote({ reports }: Reports, matches: (note: TraceNote) => boolean): TraceNote | undefined {
  for (const { notes } of reports) {
    const found = notes.findLast(matches);
    if (found) return found;
  }
  return undefined;
}
