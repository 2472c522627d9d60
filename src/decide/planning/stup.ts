import { toFlicks } from "../../core/clock.js";
import { quote, refuse } from "../../core/input-error.js";
import {
  type Behavior,
  type BehaviorState,
  randomOf,
  type Run,
  type Status,
  tickAimed,
  tickChild,
} from "../behavior.js";
import { keysOnCooldown, startCooldown } from "../failure-cooldown.js";
import { behaviorOf, layOut, locate } from "../layout.js";
import { checkGoals, chooseGoal, type Goal } from "./choose-goal.js";
import { describeGoalChoice } from "./describe-goal-choice.js";
import { type Intention, type Step, stepOf, whyPlanIsInvalid } from "./intention.js";
import { checkFacts, checkPlanner, type GivenFacts, holdsIn, type Planner } from "./planner.js";
import { checkStup, type StupSpec } from "./stup-spec.js";

// Its own slots: the intention, the time of the next think, and the actions that are on cooldown after a failure.
const INTENTION = 0;
const NEXT_THINK = 1;
const COOLDOWNS = 2;

/**
 * Creates a decider that chooses a goal with `chooseGoal` and performs its plan, at most one step a tick. Each choice
 * is made within one tick. It succeeds when the goal is met or the last step succeeds. It fails when no goal has a plan
 * and there is no `idle`.
 *
 * It chooses again when a step fails, when the goal is no longer wanted, when a goal of higher rank gets a plan, or
 * when the rest of the plan no longer works. A better score alone does not interrupt it, and costs are not asked again.
 *
 * To check the plan, it plays the remaining steps through from the present facts on every tick. So list in each
 * action's `effects` all that the action changes.
 */
export function stup<Context>(spec: StupSpec<Context>): Behavior<Context> {
  checkStup(spec);
  const { idle, cutoff, maxNodes, thinkSeconds = 0.25, retrySeconds = 2, commitsWhen, onChoice } = spec;
  const verbs = Object.keys(spec.verbs);
  const { shape, offsets } = layOut("stup", verbs.join(", "), 3, [
    ...Object.values(spec.verbs),
    ...(idle ? [idle] : []),
  ]);
  const offsetOf = ({ verb }: Step): number => offsets[verbs.indexOf(verb)];
  const intentionIn = ({ state }: Run<Context>, at: number): Intention | 0 =>
    state.slots[at + INTENTION] as Intention | 0;

  /** Aborts the step in hand, or the idling. */
  function drop(run: Run<Context>, at: number): void {
    const intention = intentionIn(run, at);
    run.state.slots[at + INTENTION] = 0;
    if (intention) spec.verbs[intention.steps[0].verb].abort(run, at + offsetOf(intention.steps[0]));
    else idle?.abort(run, at + offsets[verbs.length]);
  }

  function think(
    run: Run<Context>,
    at: number,
    planner: Planner<Context>,
    state: GivenFacts,
    goals: readonly Goal[],
  ): void {
    run.state.slots[at + NEXT_THINK] = run.state.time + toFlicks(thinkSeconds);
    const request = {
      state,
      goals,
      cutoff,
      maxNodes,
      agent: run.context,
      without: keysOnCooldown(run, at + COOLDOWNS),
    };
    const choice = chooseGoal(planner, request, randomOf(run));
    const { goal, steps } = choice;
    // A look at the higher ranks that comes to nothing must not replace the reasons for the goal in hand.
    const part = goal === null && intentionIn(run, at) ? "higher goals" : "stup";
    if (run.trace) for (const note of describeGoalChoice(part, choice)) run.trace(note);
    if (goal !== null) adopt(run, at, planner, goal, steps);
    onChoice?.(run.context, choice);
  }

  function adopt(
    run: Run<Context>,
    at: number,
    planner: Planner<Context>,
    goal: string,
    steps: readonly string[],
  ): void {
    const intention: Intention = {
      goal,
      steps: steps.map((name) => stepOf(planner.actions[planner.actionIndex.get(name)!], verbs)),
      hasBegunStep: false,
    };
    drop(run, at);
    run.state.slots[at + INTENTION] = intention;
  }

  function isCommitted({ steps, hasBegunStep }: Intention, context: Context): boolean {
    return hasBegunStep && steps[0].committed && (!commitsWhen || commitsWhen(context));
  }

  /** Keeps the intention, replaces it or drops it, and says whether its goal has been reached. */
  function reconsider(run: Run<Context>, at: number): boolean {
    const { context } = run;
    const intention = intentionIn(run, at);
    const isDue = run.state.time >= (run.state.slots[at + NEXT_THINK] as number);
    if (intention ? isCommitted(intention, context) : !isDue) return false;
    const planner = typeof spec.planner === "function" ? spec.planner(context) : spec.planner;
    const [facts, goals] = [spec.facts(context), spec.goals(context)];
    checkPlanner(planner);
    checkFacts("The facts", facts, { isState: true });
    checkGoals(goals);
    if (intention) {
      const goal = goals.find(({ name }) => name === intention.goal);
      if (goal && holdsIn(facts, goal.wants)) return true;
      const flaw = whyPlanIsInvalid(intention.steps, goal, planner, facts);
      if (flaw === null) {
        const higher = isDue ? goals.filter(({ rank = 0 }) => rank > (goal!.rank ?? 0)) : [];
        if (higher.length > 0) think(run, at, planner, facts, higher);
        return false;
      }
      tellDropped(run, intention, flaw);
      drop(run, at);
    }
    think(run, at, planner, facts, goals);
    return false;
  }

  /** One step a tick at most, so that the next one's preconditions are checked against fresh facts. */
  function perform(run: Run<Context>, at: number, intention: Intention): Status {
    const { slots } = run.state;
    const [step] = intention.steps;
    const status = tickAimed(spec.verbs[step.verb], run, at + offsetOf(step), step.target || run.target);
    const steps = status === "success" ? intention.steps.slice(1) : intention.steps;
    slots[at + INTENTION] = { goal: intention.goal, steps, hasBegunStep: status === "running" };
    if (status === "failure") {
      tellDropped(run, intention, `${quote(step.name)} failed`);
      startCooldown(run, at + COOLDOWNS, step.name, retrySeconds);
    }
    if (status === "failure" || steps.length === 0) slots[at + INTENTION] = slots[at + NEXT_THINK] = 0;
    return steps.length === 0 ? "success" : "running";
  }

  function end(run: Run<Context>, at: number): void {
    drop(run, at);
    run.state.slots[at + NEXT_THINK] = 0;
  }

  return behaviorOf(shape, {
    isCheck: false,
    abort(run, at) {
      // With no plan and nothing to idle at, it has failed and is not running. It still waits before it thinks again.
      if (idle || intentionIn(run, at)) end(run, at);
    },
    tick(run, at) {
      if (reconsider(run, at)) {
        end(run, at);
        return "success";
      }
      const intention = intentionIn(run, at);
      if (intention) return perform(run, at, intention);
      if (idle) tickChild(idle, run, at + offsets[verbs.length]);
      return idle ? "running" : "failure";
    },
  });
}

/**
 * Returns the goal of a `stup` and the steps that are left, or null. For a nested decider, pass as `root` the behaviour
 * that `state` was created for.
 */
export function intentionOf<Context>(
  decider: Behavior<Context>,
  state: BehaviorState,
  root = decider,
): Intention | null {
  if (decider?.kind !== "stup")
    refuse("The first argument", "what stup() gives, with any root last", decider);
  return (state.slots[locate(root, decider, state) + INTENTION] as Intention | 0) || null;
}

function tellDropped<Context>(run: Run<Context>, { goal }: Intention, dropped: string): void {
  run.trace?.({
    stage: "chose",
    part: "plans",
    label: goal,
    says: `gave up on ${quote(goal)}: ${dropped}`,
    values: { dropped },
  });
}
