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
import { clamp } from "../../core/maths.js";
import { type Random, randomWeighted } from "../../core/random.js";
import { clearsCutoff, USUAL_CUTOFF } from "../utility/pickers.js";
import { checkPlanOptions, findPlan, PLAN_OPTION_FIELDS, type Plan, type PlanOptions } from "./find-plan.js";
import { checkFacts, checkPlanner, type GivenFacts, holdsIn, type Planner } from "./planner.js";

/** A goal for `chooseGoal` or `stup`: the facts that the agent wants to be true, and how much it wants that. */
export interface Goal {
  readonly name: string;
  readonly wants: GivenFacts;
  /** How much it is wanted. */
  readonly score: number;
  /** A higher rank always wins, if it has a plan. By default, 0. */
  readonly rank?: number;
  readonly multiplier?: number;
  /** Goals of one group survive the cutoff on their summed weight. */
  readonly group?: string;
}

/** The input of `chooseGoal`. `maxNodes` applies to each goal. */
export interface GoalRequest<Agent = unknown> extends PlanOptions<Agent> {
  readonly state: GivenFacts;
  readonly goals: readonly Goal[];
  /** A goal whose weight is at or below this share of the best one's is dropped. By default, 0.2. */
  readonly cutoff?: number;
}

/** How one goal fared in `chooseGoal`. */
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

/** The result of `chooseGoal`: the chosen goal's name and plan, or null and no steps. */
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
/** Weights are kept within this factor of 1, so that neither they nor their sum overflow or vanish. */
const WIDEST_WEIGHT = 1e300;

interface Entry {
  readonly goal: Goal;
  readonly candidate: GoalCandidate;
  steps: string[];
}

/**
 * Chooses among goals by Short Term Utility Planning (STUP). Each step sets a candidate's `dropped`.
 *
 * 1. It drops goals whose score or multiplier is 0 or less ("score"), and goals that are already met ("met").
 * 2. It keeps only the highest rank ("rank"). If no goal there has a plan, it goes on to the next rank.
 * 3. It plans every goal of that rank ("impossible", "budget").
 * 4. It weighs each as score × multiplier ÷ cost. A free plan counts as costing 10⁻⁹.
 * 5. It drops any at or below `cutoff` times the best, unless their `group`'s sum is above that ("cutoff").
 * 6. It draws one at random by weight.
 */
export function chooseGoal<Agent>(
  planner: Planner<Agent>,
  request: GoalRequest<Agent>,
  random: Random,
): GoalChoice {
  checkRequest(planner, request, random);
  const { state, goals, cutoff = USUAL_CUTOFF, ...options } = request;
  const entries = goals.map((goal): Entry => {
    const { name, score, rank = 0 } = goal;
    // A goal counts as outranked until its rank's turn comes.
    const dropped = !isWanted(goal) ? "score" : holdsIn(state, goal.wants) ? "met" : "rank";
    return {
      goal,
      candidate: { name, score, rank, cost: null, weight: 0, probability: 0, dropped },
      steps: [],
    };
  });

  const wanted = entries.filter(({ candidate }) => candidate.dropped === "rank");
  const ranks = [...new Set(wanted.map(({ candidate }) => candidate.rank))].sort((a, b) => b - a);
  let finalists: Entry[] = [];
  for (let i = 0; i < ranks.length && finalists.length === 0; i++) {
    const peers = wanted.filter(({ candidate }) => candidate.rank === ranks[i]);
    for (const entry of peers) weigh(entry, findPlan(planner, { ...options, state, goal: entry.goal.wants }));
    finalists = peers.filter(({ candidate }) => candidate.dropped === null);
  }
  dropPoorValue(finalists, cutoff);

  const chosen = draw(
    finalists.filter(({ candidate }) => candidate.dropped === null),
    random,
  );
  const candidates = entries.map(({ candidate }) => candidate);
  const planned = candidates.filter(({ cost }) => cost !== null).length;
  return { goal: chosen?.goal.name ?? null, steps: chosen?.steps ?? [], candidates, planned };
}

export function isWanted({ score, multiplier = 1 }: Goal): boolean {
  return score > 0 && multiplier > 0;
}

function weigh(entry: Entry, { status, steps, cost, reason }: Plan): void {
  const { score, multiplier = 1 } = entry.goal;
  const weight = clamp((score * multiplier) / Math.max(cost, LEAST_COST), 1 / WIDEST_WEIGHT, WIDEST_WEIGHT);
  const outcome = status === "found" ? { weight, dropped: null } : { dropped: status, reason };
  Object.assign(entry.candidate, { cost }, outcome);
  entry.steps = steps;
}

function dropPoorValue(finalists: readonly Entry[], cutoff: number): void {
  const best = finalists.reduce((highest, { candidate }) => Math.max(highest, candidate.weight), 0);
  const sums = new Map<string | undefined, number>();
  for (const { goal, candidate } of finalists)
    sums.set(goal.group, (sums.get(goal.group) ?? 0) + candidate.weight);
  for (const { goal, candidate } of finalists) {
    const backing = goal.group === undefined ? candidate.weight : sums.get(goal.group)!;
    if (candidate.weight < best && !clearsCutoff(backing, best, cutoff)) candidate.dropped = "cutoff";
  }
}

function draw(survivors: readonly Entry[], random: Random): Entry | null {
  if (survivors.length === 0) return null;
  const weights = survivors.map(({ candidate }) => candidate.weight);
  const total = weights.reduce((sum, weight) => sum + weight);
  for (const { candidate } of survivors) candidate.probability = candidate.weight / total;
  return survivors[randomWeighted(random, weights)];
}

function checkRequest<Agent>(planner: Planner<Agent>, request: GoalRequest<Agent>, random: Random): void {
  checkPlanner(planner);
  checkObject("The request", request);
  checkFields("field of the request", request, ["state", "goals", "cutoff", ...PLAN_OPTION_FIELDS]);
  checkObject("The generator, from createRandom(seed),", random);
  checkFacts("The state", request.state, { isState: true });
  if (request.cutoff !== undefined) checkNumber("cutoff", request.cutoff, 0, 1);
  checkPlanOptions(request);
  checkGoals(request.goals);
}

export function checkGoals(goals: readonly Goal[]): void {
  checkList("goals", goals);
  for (const goal of goals) checkObject("A goal", goal);
  checkUniqueNames("goal", goals);
  for (const goal of goals) {
    const { name, wants, score, rank = 0, multiplier = 1, group } = goal;
    const place = `goal ${quote(name)}`;
    checkSpelling(`field of ${place}`, goal, ["name", "wants", "score", "rank", "multiplier", "group"]);
    checkFacts(`The wants of ${place}`, wants);
    checkNumber(`The score of ${place}`, score);
    checkNumber(`The rank of ${place}`, rank);
    checkNumber(`The multiplier of ${place}`, multiplier);
    if (group !== undefined) checkText(`The group of ${place}`, group);
  }
}
