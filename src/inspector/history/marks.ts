import type { Moment } from "./moment.js";

/** Something to show on the timeline. */
export interface Mark {
  readonly kind: "noise" | "sighting" | "state";
  readonly agent: string;
  readonly time: number;
}

/** Somebody who has been out of sight for this many seconds is a new sighting. */
const OUT_OF_SIGHT = 1;

export function marksBetween(agent: string, before: Moment | null, moment: Moment): Mark[] {
  const { time, state, reports } = moment;
  const isNow = (part: string): boolean =>
    reports.some((report) => report.part === part && report.time === time);
  const lastSight = before?.reports.find(({ part }) => part === "sight")?.time ?? -Infinity;
  const marks: Mark[] = [];
  if (isNow("hearing")) marks.push({ kind: "noise", agent, time });
  if (isNow("sight") && time - lastSight > OUT_OF_SIGHT) marks.push({ kind: "sighting", agent, time });
  if (before && state !== before.state) marks.push({ kind: "state", agent, time });
  return marks;
}
