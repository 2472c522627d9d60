// What an agent believes, and the truth about the same targets.
import { placeName, type TraceNote } from "../core/trace.js";
import { isHeld, type Moment, placeOf, selfOf } from "./history/moment.js";

/** The label of a belief about a target that the agent has not identified. */
const UNKNOWN = "somebody";

export function beliefsOf(moment: Moment): TraceNote[] {
  return heldAt(moment, moment, "believed").filter(({ part }) => part !== "habits");
}

/** Whether the panel lists a belief. The others are only drawn. */
export function isListed({ says, values }: TraceNote): boolean {
  return (says ?? values) !== undefined;
}

/**
 * The truths to compare with an agent's beliefs, in the order of those beliefs. A target may be another agent. While
 * every target that the agent has a belief about is identified, the other targets are left out.
 */
export function truthsFor(moment: Moment, moments: ReadonlyMap<string, Moment>): TraceNote[] {
  const reported = [moments.get(""), moment].flatMap((source) => heldAt(moment, source, "truth"));
  const beliefs = beliefsOf(moment).filter(isListed);
  const labels = [...new Set(beliefs.map(({ label }) => label))];
  const agents = labels
    .filter((label) => !reported.some((note) => note.label === label))
    .flatMap((label) => truthOfAgent(label, moments.get(label)));
  const truths = [...reported, ...agents];
  const isTarget = ({ part, label }: TraceNote): boolean => part === "targets" && label !== "";
  const namesTarget = ({ label, about }: TraceNote): boolean =>
    label === about || truths.some((truth) => isTarget(truth) && truth.label === label);
  const isSpecific = !labels.includes(UNKNOWN) && beliefs.some(namesTarget);
  const rankOf = ({ label }: TraceNote): number => [...labels, label].indexOf(label);
  return truths
    .filter((truth) => !isSpecific || !isTarget(truth) || labels.includes(truth.label))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

function truthOfAgent(id: string, moment: Moment | undefined): TraceNote[] {
  const self = moment && selfOf(moment);
  const at = placeOf(self);
  const note = { stage: "truth", part: "targets", label: id } as const;
  if (self?.isOut) return [{ ...note, says: `${id} is ${self.label}` }];
  return at ? [{ ...note, says: `${id} is at ${placeName(at)}`, draw: { shape: "point", at } }] : [];
}

function heldAt(moment: Moment, source: Moment | undefined, stage: TraceNote["stage"]): TraceNote[] {
  return (source?.reports ?? []).flatMap((report) =>
    report.notes.filter((note) => note.stage === stage && isHeld(moment, report, note)),
  );
}
