// The GOAP search: the cheapest sequence of actions that reaches a goal, all at once or with time slicing over frames.
import { checkFields, checkNumber, checkObject, checkTexts } from "../../core/checks.js";
import { InputError, refuse } from "../../core/input-error.js";
import {
  checkCost,
  checkFacts,
  checkPlanner,
  factOf,
  type Facts,
  type GivenFacts,
  type Literal,
  literalsOf,
  type Planner,
} from "./planner.js";
import { prepareSearch } from "./prepare-search.js";
import { describeFact, type Obstacle, relevantActions } from "./reachability.js";
import { explore, type StateSpace, stepsTo, wasEverMet } from "./state-space.js";

/** How a search is to be run, whatever its goal. */
export interface PlanOptions<Agent = unknown> {
  /** The most states to expand. By default, 100,000. */
  readonly maxNodes?: number;
  /** What the actions' cost functions are given. */
  readonly agent?: Agent;
  /** The names of actions to leave out. */
  readonly without?: readonly string[];
}

/** The input of `findPlan`: the facts now, and the facts that are wanted. */
export interface PlanRequest<Agent = unknown> extends PlanOptions<Agent> {
  readonly state: GivenFacts;
  readonly goal: GivenFacts;
}

/** The result of `findPlan` or `continuePlan`. */
export interface Plan {
  /** "budget" means that the search ran out of `maxNodes`, and says nothing of whether a plan exists. */
  readonly status: "found" | "impossible" | "budget";
  /** Action names, in order. */
  readonly steps: string[];
  /** Infinity without a plan. */
  readonly cost: number;
  /** How many states were expanded. */
  readonly nodes: number;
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

/**
 * Goal-oriented action planning (GOAP): finds the cheapest sequence of actions after which the goal holds.
 *
 * A goal that needs a fact which no action gives is found impossible with no search. A goal whose facts can only be had
 * separately takes a search of every relevant state, up to `maxNodes`. The default budget can take many frames' time,
 * so in a game lower it or use `startPlan`.
 */
export function findPlan<Agent>(planner: Planner<Agent>, request: PlanRequest<Agent>): Plan {
  return continuePlan(planner, startPlan(planner, request), Infinity)!;
}

/** Sets up a search that `continuePlan` spreads over frames. Costs and the state are read now. */
export function startPlan<Agent>(planner: Planner<Agent>, request: PlanRequest<Agent>): PlanSearch {
  checkPlanner(planner);
  checkObject("The request", request);
  checkFields("field of the request", request, ["state", "goal", ...PLAN_OPTION_FIELDS]);
  const { state, goal: wants, maxNodes = USUAL_BUDGET } = request;
  checkFacts("The state", state, { isState: true });
  checkFacts("The goal", wants);
  checkPlanOptions(request);
  const goal = literalsOf(planner.factIndex, wants);
  const costs = costsFor(planner, goal, request);
  return {
    goal,
    maxNodes,
    work: findStranger(planner, state, wants) ?? prepareSearch(planner, state, goal, costs),
  };
}

/** Expands up to `nodes` more states. Gives the outcome, or null if there is none yet. */
export function continuePlan<Agent>(planner: Planner<Agent>, search: PlanSearch, nodes: number): Plan | null {
  checkSearch(planner, search);
  if (nodes !== Infinity) checkNumber("nodes", nodes, 1);
  const { goal, maxNodes, work } = search;
  if ("reason" in work) return { status: "impossible", steps: [], cost: Infinity, nodes: 0, ...work };
  const end = explore(work, Math.min(maxNodes, work.expanded + nodes));
  if (typeof end === "number")
    return { status: "found", steps: stepsTo(work, end), cost: work.costs[end], nodes: work.expanded };

  const none = { steps: [], cost: Infinity, nodes: work.expanded };
  if (end === "paused") {
    return work.expanded < maxNodes
      ? null
      : { status: "budget", ...none, reason: `No plan was found within ${maxNodes} states. Raise maxNodes.` };
  }
  const neverMet = goal.filter((_, i) => !wasEverMet(work, i)).map((literal) => factOf(planner, literal));
  const reason =
    neverMet.length > 0
      ? `The goal needs ${describeFact(...neverMet[0])}, and every way to that undoes something else that is needed.`
      : "Each fact of the goal can be had, but not all at once.";
  return { status: "impossible", ...none, missing: Object.fromEntries(neverMet), reason };
}

/** A fact that the goal needs changed, and that the planner has never heard of: usually a misspelling. */
function findStranger<Agent>(
  { factIndex }: Planner<Agent>,
  state: GivenFacts,
  wants: GivenFacts,
): Obstacle | null {
  const strangers = Object.entries(wants as Facts).filter(
    ([fact, value]) => !factIndex.has(fact) && (state[fact] === true) !== value,
  );
  if (strangers.length === 0) return null;
  const reason = `The goal needs ${describeFact(...strangers[0])}, and no action mentions that.`;
  return { missing: Object.fromEntries(strangers), reason };
}

/** A cost such as a path's length may be expensive to compute, so it is not computed for an irrelevant action. */
function costsFor<Agent>(
  planner: Planner<Agent>,
  goal: readonly Literal[],
  { agent, without = [] }: PlanOptions<Agent>,
): number[] {
  const { actions } = planner;
  const costs = actions.map(() => Infinity);
  for (const action of relevantActions(planner, goal, (each) => !without.includes(actions[each].name))) {
    const { name, cost = 1 } = actions[action];
    costs[action] = typeof cost === "function" ? cost(agent as Agent) : cost;
    checkCost(name, costs[action]);
  }
  return costs;
}

export function checkPlanOptions<Agent>({ maxNodes = USUAL_BUDGET, without = [] }: PlanOptions<Agent>): void {
  if (maxNodes !== Infinity) checkNumber("maxNodes", maxNodes, 0);
  checkTexts("without", without);
}

function checkSearch<Agent>(planner: Planner<Agent>, search: PlanSearch): void {
  checkPlanner(planner);
  if (!search?.work) refuse("The search", "what startPlan gives", search);
  if ("reason" in search.work || search.work.moves.every(({ name }) => planner.actionIndex.has(name))) return;
  throw new InputError("This search was started with another planner. Continue it with that one.");
}
