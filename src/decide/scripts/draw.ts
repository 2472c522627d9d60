// A repertoire's draw in words: the odds that each activity had, and which came up.
import { quote } from "../../core/input-error.js";
import { percent, type TraceNote } from "../../core/trace.js";

export interface Bid {
  readonly name: string;
  readonly weight: number;
  readonly isOpen: boolean;
}

export function stakeOf({ weight, isOpen }: Bid): number {
  return isOpen ? weight : 0;
}

export function describeDraw(
  bids: readonly Bid[],
  drawn: number,
  levels: Readonly<Record<string, number>>,
): TraceNote[] {
  const part = "repertoire";
  const total = bids.reduce((sum, bid) => sum + Math.max(0, stakeOf(bid)), 0);
  const downfallOf = ({ weight, isOpen }: Bid): string =>
    !isOpen
      ? "it cannot be begun now"
      : weight > 0
        ? `it lost the draw, at ${percent(weight / total)}`
        : "it has no weight";
  const weighed = bids.map((bid, i): TraceNote => ({
    stage: "weighed",
    part,
    label: bid.name,
    ...(i !== drawn && { says: downfallOf(bid) }),
    values: { weight: bid.weight, isOpen: bid.isOpen },
  }));
  if (drawn < 0) return weighed;
  const { name, weight } = bids[drawn];
  const says = `drew ${quote(name)} at ${percent(weight / total)}`;
  return [...weighed, { stage: "chose", part, label: name, says, values: { ...levels } }];
}
