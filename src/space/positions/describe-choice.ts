// A query's answer for the trace: every candidate with its scores, and then the verdict.
import { placeName, type TraceNote } from "../../core/trace.js";
import type { PositionChoice, PositionQuery, ScoredCandidate } from "./query.js";

export function describeChoice(
  { name, considerations }: PositionQuery,
  { status, best, candidates }: PositionChoice,
): TraceNote[] {
  const valuesOf = ({ rejectedBy, score, parts }: ScoredCandidate): TraceNote["values"] =>
    rejectedBy === null
      ? { ...Object.fromEntries(parts.map((part, i) => [considerations[i].name, part])), score }
      : { score, rejectedBy };
  const about = (stage: TraceNote["stage"], candidate: ScoredCandidate): TraceNote => ({
    stage,
    part: "positions",
    label: placeName(candidate.position),
    ...(candidate.rejectedBy !== null && { says: `"${candidate.rejectedBy}" is false` }),
    values: valuesOf(candidate),
    draw: { shape: "point", at: candidate.position },
    layer: "query scores",
  });
  const verdict: TraceNote = best
    ? {
        ...about("chose", best),
        says: `picked a spot at ${placeName(best.position)}, the best of ${candidates.length} to ${name}`,
      }
    : {
        stage: "chose",
        part: "positions",
        label: name,
        says: `found nowhere to ${name}`,
        values: { status },
      };
  return [...candidates.map((candidate) => about("weighed", candidate)), verdict];
}
