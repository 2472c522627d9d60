// The goal and plan that a `stup` is following, and the check that the plan is still valid.
import { quote, refuseUnknown } from "../../core/input-error.js";
import { type Goal, isWanted } from "./choose-goal.js";
import type { GivenFacts, PlanAction, Planner } from "./planner.js";

/** A goal being pursued. */
export interface Intention {
  readonly goal: string;
  /** What is left of the plan, the step in hand first. Kept whole, since the planner may forget its target. */
  readonly steps: readonly Step[];
  readonly hasBegunStep: boolean;
}

/** One step of a plan that `stup` is performing. */
export type Step = Required<Pick<PlanAction, "name" | "verb" | "target" | "committed">>;

export function stepOf<Context>(action: PlanAction<Context>, verbs: readonly string[]): Step {
  const { name, verb = name, target = "", committed = false } = action;
  if (!verbs.includes(verb)) refuseUnknown(`verb for action ${quote(name)}:`, verb, verbs);
  return { name, verb, target, committed };
}

/** Why the plan should not go on, or null if it should. It is played through from the facts as they are now. */
export function whyPlanIsInvalid<Context>(
  steps: readonly Step[],
  goal: Goal | undefined,
  planner: Planner<Context>,
  facts: GivenFacts,
): string | null {
  if (!goal || !isWanted(goal)) return "it is no longer wanted";
  const foreseen = new Map<string, boolean | undefined>();
  for (const { name } of steps) {
    const index = planner.actionIndex.get(name);
    if (index === undefined) return `${quote(name)} is no longer an action`;
    const { preconditions = {}, effects } = planner.actions[index];
    for (const fact in preconditions)
      if ((foreseen.get(fact) ?? facts[fact] === true) !== preconditions[fact])
        return `the preconditions of ${quote(name)} no longer hold`;
    for (const fact in effects) foreseen.set(fact, effects[fact]);
  }
  return null;
}
