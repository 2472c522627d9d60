// One agent's past. Every change of mind is kept, and between those a sample, since its numbers change on every tick.
import { isSameData } from "../../core/plain-data.js";
import { sizeOf } from "../../core/size-of.js";
import type { TraceNote } from "../../core/trace.js";
import type { Moment, Report } from "./moment.js";

export interface Life {
  /** Oldest first, each with the bytes that it added. */
  kept: { readonly moment: Moment; readonly bytes: number }[];
  /** The newest, kept or not. */
  latest: Moment | null;
}

const SAMPLE_SECONDS = 0.2;
const NUMBERS = /-?[\d.]+/g;
/** A moment and a report, without their notes. */
const BYTES = { moment: 400, report: 120 };

/** Returns the bytes that it took. */
export function extendLife(life: Life, moment: Moment): number {
  const last = life.kept.at(-1)?.moment;
  const isNews = !last || moment.time - last.time >= SAMPLE_SECONDS || hasChanged(life.latest!, moment);
  life.latest = moment;
  if (!isNews) return 0;

  let bytes = BYTES.moment;
  const reports = moment.reports.map((report, i): Report => {
    const old = last?.reports.at(i);
    if (report === old) return report;
    bytes += BYTES.report;
    if (old && isSameData(report.notes, old.notes)) return { ...report, notes: old.notes };
    bytes += sizeOf(report.notes);
    return report;
  });
  life.latest = { ...moment, reports };
  life.kept.push({ moment: life.latest, bytes });
  return bytes;
}

/** The last at or before a time. */
export function momentAt({ kept, latest }: Life, time: number): Moment | null {
  return latest && latest.time <= time ? latest : (kept[countUpTo(kept, time) - 1]?.moment ?? null);
}

export function momentsBetween({ kept }: Life, from: number, to: number): Moment[] {
  return kept.slice(countUpTo(kept, from), countUpTo(kept, to)).map(({ moment }) => moment);
}

/** Keeps what is after `from`, up to `to`. Returns the bytes that are left. */
export function trimLife(life: Life, from: number, to: number): number {
  life.kept = life.kept.slice(countUpTo(life.kept, from), countUpTo(life.kept, to));
  if (life.latest && (life.latest.time > to || life.latest.time <= from))
    life.latest = life.kept.at(-1)?.moment ?? null;
  return life.kept.reduce((sum, { bytes }) => sum + bytes, 0);
}

function countUpTo(kept: Life["kept"], time: number): number {
  let [low, high] = [0, kept.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (kept[middle].moment.time <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Whether any part has spoken after a silence, or of something else than before, or has let a belief lapse. */
function hasChanged(before: Moment, moment: Moment): boolean {
  if (moment.reports.length !== before.reports.length) return true;
  return moment.reports.some((report, i) => {
    const old = before.reports.at(i);
    if (report === old) return old.time === before.time && old.notes.some(({ lasts }) => lasts === 0);
    if (!old || old.time < before.time - SAMPLE_SECONDS || old.notes.length !== report.notes.length)
      return true;
    return report.notes.some((note, j) => !isAlike(note, old.notes[j]));
  });
}

function isAlike(a: TraceNote, b: TraceNote): boolean {
  const [first, second] = [a.nodes ?? [], b.nodes ?? []];
  return (
    a.label === b.label &&
    a.about === b.about &&
    isSameButForNumbers(a.says, b.says) &&
    first.length === second.length &&
    first.every(
      ({ status, says }, i) => status === second[i].status && isSameButForNumbers(says, second[i].says),
    )
  );
}

function isSameButForNumbers(a = "", b = ""): boolean {
  return a === b || a.replace(NUMBERS, "") === b.replace(NUMBERS, "");
}
