// What a user writes to describe a `stup`.
import { checkFields, checkFunction, checkNumber, checkObject } from "../../core/checks.js";
import { quote } from "../../core/input-error.js";
import { type Behavior, checkBehavior } from "../behavior.js";
import type { Goal, GoalChoice } from "./choose-goal.js";
import { checkPlanOptions } from "./find-plan.js";
import { stepOf } from "./intention.js";
import { checkPlanner, type GivenFacts, type Planner } from "./planner.js";

/** The definition of a goal-driven decider, for `stup`. */
export interface StupSpec<Context> {
  /** A function, for an agent whose actions depend on the objects that it knows of. It is asked on every tick. */
  readonly planner: Planner<Context> | ((context: Context) => Planner<Context>);
  /** Returns what the agent takes to be true now. A plan's effects are never applied for you. */
  readonly facts: (context: Context) => GivenFacts;
  /** Returns the agent's goals now. While it has a plan, only goals of a higher rank are weighed. */
  readonly goals: (context: Context) => readonly Goal[];
  /** By verb, the behaviours that perform the plans' steps. */
  readonly verbs: Readonly<Record<string, Behavior<Context>>>;
  /** Runs while no goal has a plan. Without it, that is a failure. */
  readonly idle?: Behavior<Context>;
  readonly cutoff?: number;
  readonly maxNodes?: number;
  /** How often it looks for a goal of higher rank or, when it has none, for any. By default, 0.25. */
  readonly thinkSeconds?: number;
  /** How long an action that has failed is left out of plans. By default, 2. */
  readonly retrySeconds?: number;
  /** Whether the committed step in hand is past calling off, if it starts with a walk. By default, once begun. */
  readonly commitsWhen?: (context: Context) => boolean;
  /** Told the outcome whenever goals are weighed, before any new plan starts. */
  readonly onChoice?: (context: Context, choice: GoalChoice) => void;
}

export function checkStup<Context>(spec: StupSpec<Context>): void {
  checkObject("A stup", spec);
  checkFields("field of a stup", spec, [
    "planner",
    "facts",
    "goals",
    "verbs",
    "idle",
    "cutoff",
    "maxNodes",
    "thinkSeconds",
    "retrySeconds",
    "commitsWhen",
    "onChoice",
  ]);
  const {
    planner,
    facts,
    goals,
    verbs,
    idle,
    cutoff = 0,
    maxNodes,
    thinkSeconds = 0,
    retrySeconds = 0,
  } = spec;
  checkFunction("facts", facts);
  checkFunction("goals", goals);
  for (const hook of ["commitsWhen", "onChoice"] as const)
    if (spec[hook] !== undefined) checkFunction(hook, spec[hook]);
  checkObject("verbs", verbs);
  for (const [name, verb] of Object.entries(verbs)) checkBehavior(`Verb ${quote(name)}`, verb);
  if (idle !== undefined) checkBehavior("idle", idle);
  checkNumber("cutoff", cutoff, 0, 1);
  checkPlanOptions({ maxNodes });
  checkNumber("thinkSeconds", thinkSeconds, 0);
  checkNumber("retrySeconds", retrySeconds, 0);
  if (typeof planner === "function") return;
  checkPlanner(planner);
  for (const action of planner.actions) stepOf(action, Object.keys(verbs));
}
