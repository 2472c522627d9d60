// Short Term Utility Planning: utility says what is wanted, planning says what it would cost, and chance picks
// among the goals that are good value. The cheap tests come first, so that as little as possible is planned.
import {
  checkFields,
  checkList,
  checkNumber,
  checkObject,
  checkSpelling,
  checkText,
  checkUniqueNames,
} from "../../core/checks.js";
import { quote } from "../../core/input-error.js";
import { type Random, randomWeighted } from "../../core/random.js";
import { clearsCutoff } from "../utility/pickers.js";
import { checkPlanner, findPlan, PLAN_OPTION_FIELDS, type PlanOptions } from "./find-plan.js";
import { checkFacts, type Facts, holdsIn, type Planner } from "./planner.js";

export interface Goal {
  readonly name: string;
  readonly wants: Facts;
  /** How much it is wanted. */
  readonly score: number;
  /** A higher rank always wins, if it has a plan. By default, 0. */
  readonly rank?: number;
  readonly multiplier?: number;
  /** Goals of one group survive the cutoff on their summed weight. */
  readonly group?: string;
}

export interface GoalRequest<Agent = unknown> extends PlanOptions<Agent> {
  readonly state: Facts;
  readonly goals: readonly Goal[];
  /** A goal whose weight is at or below this share of the best one's is dropped. By default, 0.2. */
  readonly cutoff?: number;
}

export interface GoalCandidate {
  readonly name: string;
  readonly score: number;
  readonly rank: number;
  /** Null if it was never planned, and Infinity if it has no plan. */
  cost: number | null;
  weight: number;
  probability: number;
  /** The step that dropped it, if one did. */
  dropped: "score" | "met" | "rank" | "impossible" | "budget" | "cutoff" | null;
  /** Why it has no plan. */
  reason?: string;
}

export interface GoalChoice {
  readonly goal: string | null;
  readonly steps: string[];
  /** One for each goal, in the order given. */
  readonly candidates: GoalCandidate[];
  /** How many goals were planned. */
  readonly planned: number;
}

/** What a free plan is taken to cost, so that it wins without dividing by zero. */
const LEAST_COST = 1e-9;

export function chooseGoal<Agent>(
  planner: Planner<Agent>,
  request: GoalRequest<Agent>,
  random: Random,
): GoalChoice {
  checkRequest(planner, request, random);
  const { state, goals, cutoff = 0.2, ...options } = request;
  const entries = goals.map((goal) => {
    const { name, score, rank = 0, multiplier = 1, wants } = goal;
    const dropped = score <= 0 || multiplier <= 0 ? "score" : holdsIn(state, wants) ? "met" : "rank";
    const candidate: GoalCandidate = { name, score, rank, cost: null, weight: 0, probability: 0, dropped };
    return { goal, candidate, steps: [] as string[] };
  });

  const wanted = entries.filter(({ candidate }) => candidate.dropped === "rank");
  const ranks = [...new Set(wanted.map(({ candidate }) => candidate.rank))].sort((a, b) => b - a);
  let finalists: typeof entries = [];
  for (let i = 0; i < ranks.length && finalists.length === 0; i++) {
    for (const entry of wanted.filter(({ candidate }) => candidate.rank === ranks[i])) {
      const { goal, candidate } = entry;
      const { status, steps, cost, reason } = findPlan(planner, { ...options, state, goal: goal.wants });
      const weight = (goal.score * (goal.multiplier ?? 1)) / Math.max(cost, LEAST_COST);
      Object.assign(
        candidate,
        status === "found" ? { cost, weight, dropped: null } : { cost, dropped: status, reason },
      );
      entry.steps = steps;
    }
    finalists = wanted.filter(({ candidate }) => candidate.dropped === null);
  }

  const best = finalists.reduce((highest, { candidate }) => Math.max(highest, candidate.weight), 0);
  const groups = new Map<string | undefined, number>();
  for (const { goal, candidate } of finalists)
    groups.set(goal.group, (groups.get(goal.group) ?? 0) + candidate.weight);
  for (const { goal, candidate } of finalists) {
    const backing =
      goal.group === undefined || candidate.weight === best ? candidate.weight : groups.get(goal.group)!;
    if (!clearsCutoff(backing, best, cutoff)) candidate.dropped = "cutoff";
  }

  const candidates = entries.map(({ candidate }) => candidate);
  const weights = candidates.map(({ weight, dropped }) => (dropped === null ? weight : 0));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total > 0) candidates.forEach((candidate, i) => (candidate.probability = weights[i] / total));
  const chosen = total > 0 ? entries[randomWeighted(random, weights)] : undefined;
  const planned = candidates.filter(({ cost }) => cost !== null).length;
  return { goal: chosen?.goal.name ?? null, steps: chosen?.steps ?? [], candidates, planned };
}

function checkRequest<Agent>(planner: Planner<Agent>, request: GoalRequest<Agent>, random: Random): void {
  checkPlanner(planner);
  checkObject("The request", request);
  checkFields("field of the request", request, ["state", "goals", "cutoff", ...PLAN_OPTION_FIELDS]);
  checkObject("The generator, from createRandom(seed),", random);
  checkFacts("The state", request.state);
  checkNumber("cutoff", request.cutoff ?? 0, 0, 1);
  checkGoals(request.goals);
}

export function checkGoals(goals: readonly Goal[]): void {
  checkList("goals", goals);
  for (const goal of goals) checkObject("A goal", goal);
  checkUniqueNames("goal", goals);
  for (const goal of goals) {
    const place = `goal ${quote(goal.name)}`;
    checkSpelling(`field of ${place}`, goal, ["name", "wants", "score", "rank", "multiplier", "group"]);
    checkFacts(`The wants of ${place}`, goal.wants);
    checkNumber(`The score of ${place}`, goal.score);
    checkNumber(`The rank of ${place}`, goal.rank ?? 0);
    checkNumber(`The multiplier of ${place}`, goal.multiplier ?? 1);
    if (goal.group !== undefined) checkText(`The group of ${place}`, goal.group);
  }
}
