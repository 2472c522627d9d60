// What an agent was told, and by whom.
import type { News } from "../../core/percept.js";
import { placeName, type TraceNote } from "../../core/trace.js";
import type { Report } from "../beliefs/reports.js";

const WORD = { stage: "sensed", part: "word" } as const;

export function describeReport(
  { from = "the game", target = "somebody", position: at }: Report,
  age: number,
  listener?: string,
): TraceNote {
  const verb = from === listener ? "reported" : `was told by ${from}`;
  const says = `${verb} that ${target} had been at ${placeName(at)}`;
  return { ...WORD, label: target, says, values: { secondsOld: age }, draw: { shape: "point", at } };
}

export function describeNews({
  speaker = "somebody",
  lastSeen,
  lead,
  isCall,
  disturbances,
}: News): TraceNote[] {
  const notes = lastSeen ? [describeReport({ ...lastSeen, from: speaker }, lastSeen.age)] : [];
  if (lead) {
    const says = `was asked by ${speaker} to look at a spot at ${placeName(lead)}`;
    notes.push({ ...WORD, label: "lead", says, draw: { shape: "point", at: lead } });
  }
  if (notes.length > 0) return notes;
  const amiss = [...new Set(disturbances.map(({ kind }) => kind))].join(" and ");
  const says = `heard ${isCall ? "a call for help" : "gossip"} from ${speaker}${amiss && ` (${amiss})`}`;
  return [{ ...WORD, label: isCall ? "call" : "gossip", says }];
}
