// The budget of work for each tick, by count and never by the clock. Hearing and beliefs go first, and paths, plans and
// choices of where to go take turns with what is left. Those who share a belief share a budget, and every other agent has
// its own: with one for the whole world, an agent would be held up by what another had sensed.
import { checkNumber } from "../core/checks.js";
import { type AgentContext, type Context, inside } from "./context.js";
import type { Knowledge } from "./state.js";
import { delayOf } from "./time-slicing.js";

/** What is derived for one tick. What carries over is the knowledge's `debt` and each agent's `turnAt` and `search`. */
export interface Budget {
  readonly knowledge: Knowledge;
  readonly members: Context[];
  /** The work that it can do in a tick, in cells visited. */
  allowance: number;
  /** What it owed as the tick began. */
  owed: number;
  /** The work that hearing and beliefs have taken in this tick. */
  sensing: number;
  /** Those who were refused a turn in the last tick, and have not had it yet. The first has waited longest. */
  readonly queue: Context[];
  /** Those who have been refused in this tick, and those who have had a turn. */
  readonly refused: Set<Context>;
  readonly served: Set<Context>;
  /** The one whose long search goes on in this tick. */
  searcher: Context | null;
}

/** A world may have many agents who think alone, and few teams. */
const ALLOWANCE = { alone: 1500, team: 2500, eachMember: 10 };
/** What a turn is taken to cost, unless it is told. */
const USUAL_WORK = 500;
/** One outsized job holds up the rest for at most so many ticks. */
const LONGEST_DEBT = 4;

/** Gives each active agent its budget, and returns them all. */
export function createBudgets(active: readonly Context[]): Budget[] {
  const budgets = new Map<Knowledge, Budget>();
  for (const context of active) {
    const { knowledge, agent } = context;
    const budget = budgets.get(knowledge) ?? {
      knowledge,
      members: [],
      allowance: agent.knowledge ? ALLOWANCE.alone : ALLOWANCE.team,
      owed: 0,
      sensing: 0,
      queue: [],
      refused: new Set(),
      served: new Set(),
      searcher: null,
    };
    budget.members.push(context);
    budget.allowance += ALLOWANCE.eachMember;
    budgets.set(knowledge, (context.budget = budget));
  }
  return [...budgets.values()];
}

/** Starts a tick. */
export function openBudget(budget: Budget, tick: number): void {
  const { knowledge, members, allowance, queue } = budget;
  budget.owed = knowledge.debt = Math.min(Math.max(0, knowledge.debt - allowance), LONGEST_DEBT * allowance);
  budget.sensing = 0;
  budget.searcher = null;
  queue.length = 0;
  for (const member of members) {
    const { turnAt, search } = member.agent;
    if (turnAt >= 0 && turnAt < tick) queue.push(member);
    if (search && search.since < (budget.searcher?.agent.search!.since ?? Infinity)) budget.searcher = member;
  }
  queue.sort((a, b) => a.agent.turnAt - b.agent.turnAt);
}

/** Ends a tick. One who has stopped asking loses its place in the queue. */
export function closeBudget({ members, refused, served }: Budget, tick: number): void {
  for (const member of members)
    if (member.agent.turnAt <= tick && !refused.has(member)) member.agent.turnAt = -1;
  if (refused.size > 0) refused.clear();
  if (served.size > 0) served.clear();
}

/**
 * Whether it may do costly work, such as a search, in this tick. If not, ask again on each tick until it may.
 * `work` is about how many cells the job will visit.
 */
export function takeTurn(context: AgentContext, work = USUAL_WORK): boolean {
  const own = inside(context);
  const { agent, engine, budget } = own;
  const { tick } = engine.state.clock;
  checkNumber("work", work, 0);
  if (agent.turnAt < 0) agent.turnAt = tick + delayOf(agent);
  if (agent.turnAt > tick) return false;
  if (!budget.served.has(own)) {
    const place = budget.queue.indexOf(own);
    // The first in the queue is not held up by those who only come before it in the roster.
    const isNext = place === 0 && budget.owed < budget.allowance;
    if (!isNext && workLeft(own, place < 0 ? budget.queue.length : place) <= 0) {
      budget.refused.add(own);
      return false;
    }
    if (place >= 0) budget.queue.splice(place, 1);
    budget.refused.delete(own);
    budget.served.add(own);
  }
  own.knowledge.debt += work;
  return true;
}

/** Whether it may do work that could as well be left out, such as weighing a choice again. That is done only in a tick that has had no other. */
export function takeSpareTurn(context: AgentContext, work = USUAL_WORK): boolean {
  const own = inside(context);
  checkNumber("work", work, 0);
  if (workLeft(own) < own.budget.allowance) return false;
  own.knowledge.debt += work;
  return true;
}

/** What is left of this tick's allowance, once so many who are waiting have had their turns. It may be negative. */
export function workLeft({ budget }: Context, ahead = budget.queue.length): number {
  return budget.allowance - budget.knowledge.debt - ahead * USUAL_WORK;
}

/** Counts work that could not wait for a turn. Other work then waits longer. */
export function spendWork(context: AgentContext, work: number): void {
  checkNumber("work", work, 0);
  inside(context).knowledge.debt += work;
}

/**
 * Counts work on what was sensed, which never waits. That has an allowance of its own, and what is over comes out of this
 * tick's. It never comes out of a later tick's, or a lasting din would stop all plans. `work` must follow from what was
 * sensed: a noise that was not heard costs nothing here.
 */
export function spendOnSensing({ budget, knowledge }: Context, work: number): void {
  const { allowance } = budget;
  const excess = Math.min(work, (budget.sensing += work) - allowance);
  knowledge.debt += Math.max(0, Math.min(excess, allowance - knowledge.debt));
}
