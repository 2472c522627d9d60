// What a `stup` has set out to do, and what makes it give that up.
import { quote, refuseUnknown } from "../../core/input-error.js";
import { type Goal, isWanted } from "./choose-goal.js";
import { type GivenFacts, holdsIn, type PlanAction, type Planner } from "./planner.js";

/** A goal being pursued. */
export interface Intention {
  readonly goal: string;
  /** What is left of the plan, the step in hand first. Kept whole, since the planner may forget its target. */
  readonly steps: Step[];
  hasBegunStep: boolean;
}

export type Step = Required<Pick<PlanAction, "name" | "verb" | "target" | "committed" | "preconditions">>;

export function stepOf<Context>(action: PlanAction<Context>, verbs: readonly string[]): Step {
  const { name, verb = name, target = "", committed = false, preconditions = {} } = action;
  if (!verbs.includes(verb)) refuseUnknown(`verb for action ${quote(name)}:`, verb, verbs);
  return { name, verb, target, committed, preconditions };
}

/** Why the step in hand should not go on, or null if it should. */
export function flawIn<Context>(
  step: Step,
  goal: Goal | undefined,
  planner: Planner<Context>,
  facts: GivenFacts,
): string | null {
  if (!goal || !isWanted(goal)) return "it is no longer wanted";
  if (!planner.actionIndex.has(step.name)) return `${quote(step.name)} is no longer an action`;
  return holdsIn(facts, step.preconditions)
    ? null
    : `the preconditions of ${quote(step.name)} no longer hold`;
}
