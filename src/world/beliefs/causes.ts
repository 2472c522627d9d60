// Agents put a noise, a clue or a report with no name on it down to whomever they are hunting. So that `forgetTarget` can
// undo that, each is also written down here. This holds the sources of noises, which are truth, so no agent reads it.
import type { Sound } from "../../core/percept.js";
import type { Point } from "../../core/point.js";
import type { Context } from "../context.js";

/** A reason to search. */
export interface Cause {
  /** Where the clue or the report was, or where the agent stood when it heard the sound. */
  readonly position: Point;
  readonly sound?: Sound;
  /** That of the noise, if it had one. */
  readonly source?: string;
  /** When a search for this alone would end. */
  readonly endsAt: number;
}

/** By the `owner` of the knowledge that they went into. */
export type Causes = Record<string, Cause[]>;

/** It replaces those that have ended, and those from its own source that it outlasts. Clues and reports count as one source. */
export function noteCause({ knowledge: { owner }, engine, time }: Context, cause: Cause): void {
  const { causes } = engine.inbox;
  const lasts = ({ source, sound, endsAt }: Cause): boolean =>
    endsAt > (source === cause.source && !sound === !cause.sound ? cause.endsAt : time);
  causes[owner] = [...(causes[owner] ?? []).filter(lasts), cause];
}
