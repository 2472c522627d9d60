import { checkFields, checkNumber, checkObject, checkTexts } from "../../core/checks.js";
import { refuse } from "../../core/input-error.js";
import { checkCost, checkFacts, type Facts, type Literal, literalsOf, type Planner } from "./planner.js";
import {
  describeFact,
  explainUnreachable,
  type Obstacle,
  reachableLiterals,
  relevantActions,
} from "./reachability.js";
import {
  actionsTo,
  createStateSpace,
  explore,
  patternOf,
  type StateSpace,
  wasEverMet,
} from "./state-space.js";

/** How a search is to be run, whatever its goal. */
export interface PlanOptions<Agent = unknown> {
  /** The most states to expand. By default, 100,000. */
  readonly maxNodes?: number;
  /** What the actions' cost functions are given. */
  readonly agent?: Agent;
  /** The names of actions to leave out. */
  readonly without?: readonly string[];
}

export interface PlanRequest<Agent = unknown> extends PlanOptions<Agent> {
  readonly state: Facts;
  readonly goal: Facts;
}

export interface Plan {
  /** "budget" means that the search ran out of `maxNodes`, and says nothing of whether a plan exists. */
  readonly status: "found" | "impossible" | "budget";
  /** Action names, in order. */
  readonly steps: string[];
  /** Infinity without a plan. */
  readonly cost: number;
  /** Without a plan: why not, and the facts that cannot be had, if any are to blame. */
  readonly reason?: string;
  readonly missing?: Facts;
}

/** A search under way, as plain data. */
export interface PlanSearch {
  readonly goal: readonly Literal[];
  readonly maxNodes: number;
  /** The states reached so far, or the reason why none need be. */
  readonly work: StateSpace | Obstacle;
}

export const PLAN_OPTION_FIELDS = ["maxNodes", "agent", "without"];
const USUAL_BUDGET = 100_000;

/** The cheapest sequence of actions after which the goal holds. */
export function findPlan<Agent>(planner: Planner<Agent>, request: PlanRequest<Agent>): Plan {
  return continuePlan(planner, startPlan(planner, request), Infinity)!;
}

/** Sets up a search that `continuePlan` spreads over frames. Costs and the state are read now. */
export function startPlan<Agent>(planner: Planner<Agent>, request: PlanRequest<Agent>): PlanSearch {
  checkPlanner(planner);
  checkObject("The request", request);
  checkFields("field of the request", request, ["state", "goal", ...PLAN_OPTION_FIELDS]);
  const { state, goal: wants, maxNodes = USUAL_BUDGET } = request;
  checkFacts("The state", state);
  checkFacts("The goal", wants);
  if (maxNodes !== Infinity) checkNumber("maxNodes", maxNodes, 0);
  const costs = costsFor(planner, request);
  const goal = literalsOf(planner.factIndex, wants);

  const unheardOf = Object.entries(wants).filter(
    ([fact, value]) => !planner.factIndex.has(fact) && (state[fact] === true) !== value,
  );
  if (unheardOf.length > 0) {
    const reason = `The goal needs ${describeFact(...unheardOf[0])}, and no action mentions that.`;
    return { goal, maxNodes, work: { missing: Object.fromEntries(unheardOf), reason } };
  }
  const reachable = reachableLiterals(planner, state, costs);
  const unreachable = goal.filter((literal) => !reachable[literal]);
  if (unreachable.length > 0)
    return { goal, maxNodes, work: explainUnreachable(planner, unreachable, reachable) };

  const isUsable = (action: number): boolean =>
    costs[action] < Infinity && planner.needs[action].every((need) => reachable[need]);
  const actions = relevantActions(planner, goal, isUsable);
  const moves = actions.map((action) => ({
    action,
    cost: costs[action],
    needs: patternOf(planner.needs[action]),
    gives: patternOf(planner.gives[action]),
  }));
  // An action's cost is shared out among the goal's literals that it gives, so the shares never add up to too much.
  const shareOf = (action: number): number =>
    costs[action] / planner.gives[action].filter((literal) => goal.includes(literal)).length;
  const shares = goal.map((literal) =>
    planner.givers[literal]
      .filter(isUsable)
      .reduce((least, action) => Math.min(least, shareOf(action)), Infinity),
  );
  return {
    goal,
    maxNodes,
    work: createStateSpace(
      planner.facts.map((fact) => state[fact] === true),
      moves,
      goal,
      shares,
    ),
  };
}

/** Expands up to `nodes` more states. Gives the outcome, or null if there is none yet. */
export function continuePlan<Agent>(
  planner: Planner<Agent>,
  { goal, maxNodes, work }: PlanSearch,
  nodes: number,
): Plan | null {
  if (nodes !== Infinity) checkNumber("nodes", nodes, 1);
  const none = { steps: [], cost: Infinity };
  if ("reason" in work) return { status: "impossible", ...none, ...work };
  const end = explore(work, Math.min(maxNodes, work.expanded + nodes));
  if (typeof end === "number") {
    return {
      status: "found",
      steps: actionsTo(work, end).map((action) => planner.actions[action].name),
      cost: work.costs[end],
    };
  }
  if (end === "paused") {
    return work.expanded < maxNodes
      ? null
      : { status: "budget", ...none, reason: `No plan was found within ${maxNodes} states. Raise maxNodes.` };
  }
  const neverMet = goal
    .filter((_, i) => !wasEverMet(work, i))
    .map((literal) => [planner.facts[literal >> 1], literal % 2 === 1] as const);
  const reason =
    neverMet.length > 0
      ? `The goal needs ${describeFact(...neverMet[0])}, and every way to that undoes something that it needs.`
      : "Each fact of the goal can be had, but not all at once.";
  return { status: "impossible", ...none, missing: Object.fromEntries(neverMet), reason };
}

export function checkPlanner<Agent>(planner: Planner<Agent>): void {
  if (!(planner?.factIndex instanceof Map))
    refuse("The planner", "what createPlanner(actions) gives", planner);
}

function costsFor<Agent>({ actions }: Planner<Agent>, { agent, without = [] }: PlanOptions<Agent>): number[] {
  checkTexts("without", without);
  return actions.map(({ name, cost = 1 }) => {
    const own = without.includes(name) ? Infinity : typeof cost === "function" ? cost(agent as Agent) : cost;
    checkCost(name, own);
    return own;
  });
}
