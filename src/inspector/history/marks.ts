import type { Moment } from "./moment.js";

/** Something to show on the timeline. */
export interface Mark {
  readonly kind: "noise" | "sighting" | "state";
  readonly agent: string;
  readonly time: number;
  /** For a change of state, the new one. */
  readonly state?: string;
}

/** A sense that reports after a silence of more than so many seconds has something new to tell. */
const SENSES = [
  { part: "hearing", kind: "noise", silence: 0.25 },
  { part: "sight", kind: "sighting", silence: 1 },
] as const;

export function marksBetween(agent: string, before: Moment | null, moment: Moment): Mark[] {
  const { time, state } = moment;
  const lastOf = (source: Moment | null, part: string): number =>
    source?.reports.find((report) => report.part === part)?.time ?? -Infinity;
  const marks: Mark[] = [];
  for (const { part, kind, silence } of SENSES)
    if (lastOf(moment, part) === time && time - lastOf(before, part) > silence)
      marks.push({ kind, agent, time });
  if (before && state !== before.state) marks.push({ kind: "state", agent, time, state });
  return marks;
}
