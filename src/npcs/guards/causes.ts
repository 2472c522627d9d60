// Guards put a noise, a clue or a report with no name on it down to whomever they are hunting. So that `forgetTarget` can
// undo that, each is also written down here. This holds the sources of noises, which are truth, so no guard reads it.
import type { Sound } from "../../core/percept.js";
import type { Point } from "../../core/point.js";
import type { GuardState } from "./state.js";

/** A reason to search. */
export interface Cause {
  /** Where the clue or the report was, or where the guard stood when it heard the sound. */
  readonly position: Point;
  readonly sound?: Sound;
  /** That of the noise, if it had one. */
  readonly source?: string;
  /** When a search for this alone would end. */
  readonly endsAt: number;
}

/** By the serial of the guard who sensed them, or under `SHARED` for guards who share a belief. */
export type Causes = Record<number, Cause[]>;

export const SHARED = -1;

/** It replaces those that have ended, and those from its own source that it outlasts. Clues and reports count as one source. */
export function noteCause(causes: Causes, guard: GuardState, cause: Cause, time: number): void {
  const holder = guard.knowledge ? guard.serial : SHARED;
  const lasts = ({ source, sound, endsAt }: Cause): boolean =>
    endsAt > (source === cause.source && !sound === !cause.sound ? cause.endsAt : time);
  causes[holder] = [...(causes[holder] ?? []).filter(lasts), cause];
}
