// Those who share a belief act on what any of them senses. This tells each one's trace whose word that is.
import type { TraceNote } from "../../core/trace.js";
import type { Context } from "../context.js";
import type { Knowledge } from "../state.js";

/** Something that one agent sensed in this tick. */
export interface Bulletin {
  readonly teller: Context;
  readonly note: TraceNote;
  /** Whether it changed what its team knows. */
  readonly isNews: boolean;
}

/** The senses that can change a belief, the most telling first. */
const SENSES = ["sight", "evidence", "word", "hearing"];

/** Runs one agent's sensing and believing, and returns the notes of the most telling sense. */
export function overhear(teller: Context, perceive: () => void): Bulletin[] {
  const { trace, knowledge, agent } = teller;
  if (agent.knowledge) return (perceive(), []);
  const notes: TraceNote[] = [];
  const before = gistOf(knowledge);
  teller.trace = (note) => (notes.push(note), trace!(note));
  try {
    perceive();
  } finally {
    teller.trace = trace;
  }
  const after = gistOf(knowledge);
  const isSpotting = ({ part, label }: TraceNote): boolean =>
    part === "sight" && surenessOf(teller, label) > 1;
  const isNews =
    notes.some(isSpotting) || after.length !== before.length || after.some((each, i) => each !== before[i]);
  const isNoticed = ({ part, label }: TraceNote): boolean =>
    part !== "sight" || teller.percepts.sightings.some(({ target }) => target === label);
  const sensed = notes.filter((note) => note.stage === "sensed" && !note.isAside && isNoticed(note));
  const best = SENSES.find((sense) => sensed.some(({ part }) => part === sense));
  return sensed.filter(({ part }) => part === best).map((note) => ({ teller, note, isNews }));
}

/** Of several who sensed one thing, the surest speaks, and not to those who are as sure. */
export function broadcast(active: readonly Context[], bulletins: Bulletin[]): void {
  const sureness = ({ teller, note }: Bulletin): number => surenessOf(teller, note.label);
  bulletins.sort((a, b) => sureness(b) - sureness(a));
  for (const bulletin of bulletins) {
    const { teller, note } = bulletin;
    const { label, says, draw, layer } = note;
    const alike = bulletins.filter(
      (other) => other.teller.knowledge === teller.knowledge && other.note.label === label,
    );
    if (alike.find(({ isNews }) => isNews) !== bulletin) continue;
    const knowing = alike
      .filter((other) => sureness(other) >= sureness(bulletin))
      .map((other) => other.teller);
    const told = {
      label,
      says: `was told by ${teller.agent.id}, who ${says}`,
      ...(draw && !layer && { draw }),
    };
    for (const mate of active)
      if (mate.knowledge === teller.knowledge && !knowing.includes(mate))
        mate.trace!({ stage: "sensed", part: `${note.part} by radio`, ...told });
  }
}

/** Its awareness of a target in view, or 2 once it has spotted it. */
function surenessOf({ agent, time }: Context, target: string): number {
  const contact = agent.contacts.find((each) => each.target === target && each.seenAt === time);
  return contact?.stage === "spotted" ? 2 : (contact?.level ?? 0);
}

/** All that news can change. Lists are replaced and never edited, so they are compared by identity. */
function gistOf({ signs, tracks, ladders }: Knowledge): unknown[] {
  return [
    signs,
    ...tracks.flatMap(({ endsAt, newsAt, lastKnown }) => [endsAt, newsAt, lastKnown]),
    ...ladders.flatMap(({ level, lastSeen, disturbances }) => [level, lastSeen, disturbances]),
  ];
}
