// Formats a STUP's choice for the trace: why each goal was dropped, and why the winner won.
import { quote } from "../../core/input-error.js";
import { percent, type TraceNote } from "../../core/trace.js";
import type { GoalCandidate, GoalChoice } from "./choose-goal.js";

export function describeGoalChoice(part: string, { goal, steps, candidates }: GoalChoice): TraceNote[] {
  const weighed = candidates.map((candidate): TraceNote => {
    const { name, ...values } = candidate;
    return {
      stage: "weighed",
      part,
      label: name,
      ...(name !== goal && { says: whyItLost(candidate) }),
      values,
    };
  });
  const winner = candidates.find(({ name }) => name === goal);
  if (!winner) return weighed;
  const { name, score, cost, probability } = winner;
  const won =
    probability === 1
      ? `${quote(name)} was the only goal left`
      : `drew ${quote(name)} at ${percent(probability)}`;
  const says = `${won} (worth ${score.toFixed(2)}, at a cost of ${cost!.toFixed(1)})`;
  return [...weighed, { stage: "chose", part, label: name, says, values: { plan: steps.join(", ") } }];
}

function whyItLost({ dropped, reason, probability }: GoalCandidate): string {
  if (dropped === null) return `it lost the draw, at ${percent(probability)}`;
  return {
    score: "it is not wanted",
    met: "it is met already",
    rank: "a goal of higher rank has a plan",
    impossible: `it has no plan. ${reason}`,
    budget: "planning it ran out of time",
    cutoff: "it is poor value beside the best",
  }[dropped];
}
