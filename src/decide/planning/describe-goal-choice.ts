// Formats a STUP's choice for the trace: why each goal was dropped, and why the winner won.
import { quote } from "../../core/input-error.js";
import { percent, type TraceNote } from "../../core/trace.js";
import type { GoalCandidate, GoalChoice } from "./choose-goal.js";

export function describeGoalChoice(part: string, { goal, steps, candidates }: GoalChoice): TraceNote[] {
  const winner = candidates.find(({ name }) => name === goal);
  const weighed = candidates.map((candidate): TraceNote => {
    const { name, ...values } = candidate;
    return {
      stage: "weighed",
      part,
      label: name,
      ...(name !== goal && { says: whyItLost(candidate, winner) }),
      values,
    };
  });
  if (!winner) {
    const isAnyWanted = candidates.some(({ dropped }) => dropped !== "score" && dropped !== "met");
    const says = isAnyWanted ? "it has no plan for anything that it wants" : "it wants nothing";
    return part === "stup" ? [...weighed, { stage: "chose", part, label: "no goal", says }] : weighed;
  }
  const { name, score, cost, probability } = winner;
  const won =
    probability === 1
      ? `${quote(name)} was the only goal left`
      : `drew ${quote(name)} at ${percent(probability)}`;
  const says = `${won} (worth ${score.toFixed(2)}, at a cost of ${cost!.toFixed(1)})`;
  return [...weighed, { stage: "chose", part, label: name, says, values: { plan: steps.join(", ") } }];
}

function whyItLost(
  { dropped, reason, probability, score, cost }: GoalCandidate,
  winner?: GoalCandidate,
): string {
  if (dropped === null) return `it lost the draw, at ${percent(probability)}`;
  return {
    score: "it is not wanted",
    met: "it is met already",
    rank: `${winner ? quote(winner.name) : "a goal with a plan"} outranks it`,
    impossible: `it has no plan. ${reason}`,
    budget: "planning it ran out of time",
    cutoff: `it is poor value beside the best (worth ${score.toFixed(2)}${cost === null ? "" : `, at a cost of ${cost.toFixed(1)}`})`,
  }[dropped];
}
