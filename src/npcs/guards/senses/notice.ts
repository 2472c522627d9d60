import type { Clue } from "../../../core/percept.js";
import { raiseMeter } from "../../../sense/awareness.js";
import { noticeEvidence } from "../../../sense/evidence.js";
import type { Oddities } from "../../../sense/oddities.js";
import type { Eye } from "../../../sense/sight.js";
import type { Evidence } from "../../../sense/truth.js";
import { emit } from "../../movement/context.js";
import type { GuardContext, Team } from "../context.js";

/** What a door or a light out of place adds to unease. A body fills the meter. */
const ODDITY = 0.6;

/** The doors and lights that are out of place, less the doors that guards have opened themselves. */
export function unexplainedOddities<Data>({ oddities, state }: Team<Data>): Oddities {
  if (state.doorRequests.length === 0) return oddities;
  const ours = new Set(state.doorRequests.map(({ door }) => door));
  return { ...oddities, doors: oddities.doors.filter(({ id }) => !ours.has(id)) };
}

/** The evidence in view that is new to it. */
export function notice<Data>(
  context: GuardContext<Data>,
  eye: Eye,
  objects: readonly Evidence[],
  oddities: Oddities,
): Clue[] {
  const { guard, knowledge } = context;
  const clues = noticeEvidence(knowledge, eye, objects, oddities);
  for (const { source, id, kind, position } of clues) {
    raiseMeter(guard.unease, source === "object" ? 1 : ODDITY, guard.options);
    emit(context, "noticed", { object: id, kind, position });
    context.trace?.({
      stage: "sensed",
      part: "evidence",
      label: id,
      says: source === "object" ? `found ${id} (${kind})` : `saw that ${id} is not as it should be`,
      values: { kind },
      draw: { shape: "point", at: position },
    });
  }
  return clues;
}
