// Formats a repertoire's random choice for the trace: the odds of each activity, and which was drawn.
import { quote } from "../../core/input-error.js";
import { percent, type TraceNote } from "../../core/trace.js";

export interface WeightedActivity {
  readonly name: string;
  readonly weight: number;
  readonly isOpen: boolean;
  /** Why it is not open, if the activity says. */
  readonly closedBy?: string | undefined;
}

export function effectiveWeight({ weight, isOpen }: WeightedActivity): number {
  return isOpen ? weight : 0;
}

export function describeDraw(
  entries: readonly WeightedActivity[],
  drawn: number,
  levels: Readonly<Record<string, number>>,
): TraceNote[] {
  const part = "repertoire";
  const total = entries.reduce((sum, entry) => sum + Math.max(0, effectiveWeight(entry)), 0);
  const whyItLost = ({ weight, isOpen, closedBy }: WeightedActivity): string =>
    !isOpen
      ? closedBy || "it cannot be begun now"
      : weight > 0
        ? `it lost the draw, at ${percent(weight / total)}`
        : "its weight in the draw is 0";
  const weighed = entries.map((entry, i): TraceNote => ({
    stage: "weighed",
    part,
    label: entry.name,
    ...(i !== drawn && { says: whyItLost(entry) }),
    values: { weight: entry.weight, isOpen: entry.isOpen },
  }));
  if (drawn < 0) return weighed;
  const { name, weight } = entries[drawn];
  const says = `drew ${quote(name)} at ${percent(weight / total)}`;
  return [...weighed, { stage: "chose", part, label: name, says, values: { ...levels } }];
}
