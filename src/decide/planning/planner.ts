// The actions and facts of goal-oriented action planning (GOAP), in the style of STRIPS. find-plan.ts searches them.
import {
  checkChoice,
  checkList,
  checkObject,
  checkSpelling,
  checkText,
  checkUniqueNames,
} from "../../core/checks.js";
import { InputError, quote, refuse } from "../../core/input-error.js";

/** A fact that is missing from a state is false. */
export type Facts = Readonly<Record<string, boolean>>;

/**
 * Facts as callers write them. In a state, undefined is false. Goals and actions never hold it, but in a list
 * of them the compiler gives that type to each fact that only the others mention.
 */
export type GivenFacts = Readonly<Partial<Facts>>;

/** An action that a planner can use: what must be true before it, what it makes true, and what it costs. */
export interface PlanAction<Agent = unknown> {
  readonly name: string;
  readonly preconditions?: GivenFacts;
  readonly effects: GivenFacts;
  /**
   * 0 or more, and 1 by default. Infinity rules the action out. A function is called at most once a search, and only if
   * the action could help. It sees the agent as it is now, not as earlier steps would leave it.
   */
  readonly cost?: number | ((agent: Agent) => number);
  /** For `stup`: which of its behaviours performs this. By default, the one of the action's name. */
  readonly verb?: string;
  /** For `stup`: the id that that behaviour is given. */
  readonly target?: string;
  /**
   * For `stup`: once begun, the step finishes whatever changes. Use it for a step that undoes its own preconditions on
   * the way, as picking something up does.
   */
  readonly committed?: boolean;
}

/** A fact with a value, as a number: twice the fact's index, plus one for true. */
export type Literal = number;

/** Actions, indexed for searching. It is a definition: one serves any number of agents. */
export interface Planner<Agent = unknown> {
  readonly actions: readonly PlanAction<Agent>[];
  readonly actionIndex: ReadonlyMap<string, number>;
  readonly facts: readonly string[];
  readonly factIndex: ReadonlyMap<string, number>;
  /** By action. */
  readonly needs: readonly (readonly Literal[])[];
  readonly gives: readonly (readonly Literal[])[];
  /** By literal, the actions that give it. */
  readonly givers: readonly (readonly number[])[];
}

/**
 * Checks and indexes some actions for `findPlan`. Create it once, and share it among agents. There may be any number of
 * facts.
 */
export function createPlanner<Agent = unknown>(given: readonly PlanAction<Agent>[]): Planner<Agent> {
  checkList("The actions", given);
  for (const action of given) checkObject("An action", action);
  checkUniqueNames("action", given);
  const actions = given.map(readAction);
  const facts = [
    ...new Set(
      actions.flatMap(({ preconditions, effects }) => Object.keys({ ...preconditions, ...effects })),
    ),
  ];
  const factIndex = new Map(facts.map((fact, i) => [fact, i]));
  const needs = actions.map(({ preconditions = {} }) => literalsOf(factIndex, preconditions));
  const gives = actions.map(({ effects }) => literalsOf(factIndex, effects));
  const givers = Array.from({ length: 2 * facts.length }, (): number[] => []);
  gives.forEach((literals, action) => literals.forEach((literal) => givers[literal].push(action)));
  return {
    actions,
    actionIndex: new Map(actions.map(({ name }, i) => [name, i])),
    facts,
    factIndex,
    needs,
    gives,
    givers,
  };
}

function readAction<Agent>(action: PlanAction<Agent>): PlanAction<Agent> {
  const { name, preconditions = {}, effects, cost = 1, verb = name, target, committed = false } = action;
  const place = `action ${quote(name)}`;
  checkSpelling(`field of ${place}`, action, [
    "name",
    "preconditions",
    "effects",
    "cost",
    "verb",
    "target",
    "committed",
  ]);
  checkFacts(`The preconditions of ${place}`, preconditions);
  checkFacts(`The effects of ${place}`, effects);
  checkText(`The verb of ${place}`, verb);
  if (target !== undefined && target !== "") checkText(`The target of ${place}`, target);
  checkChoice(`"committed" of ${place}`, committed, [true, false]);
  if (typeof cost !== "function") checkCost(name, cost);
  return { ...action, preconditions: { ...preconditions }, effects: { ...effects }, cost };
}

export function checkPlanner<Agent>(planner: Planner<Agent>): void {
  if (!(planner?.factIndex instanceof Map))
    refuse("The planner", "what createPlanner(actions) gives", planner);
}

export function checkCost(action: string, cost: number): void {
  if (!(typeof cost === "number" && cost >= 0))
    refuse(`The cost of action ${quote(action)}`, "a number, 0 or more", cost);
}

export function checkFacts(name: string, facts: GivenFacts, { isState = false } = {}): void {
  checkObject(name, facts);
  // A Set or a Map would pass for an object with no facts.
  if (Symbol.iterator in facts)
    throw new InputError(`${name} must be like { hasKey: true }, but is a Set or a Map.`);
  for (const fact in facts)
    if (typeof facts[fact] !== "boolean" && !(isState && facts[fact] === undefined))
      refuse(`${name}: ${quote(fact)}`, "true or false", facts[fact]);
}

/** Facts that no action mentions are left out. */
export function literalsOf(factIndex: ReadonlyMap<string, number>, facts: GivenFacts): Literal[] {
  return Object.keys(facts)
    .filter((fact) => factIndex.has(fact))
    .map((fact) => 2 * factIndex.get(fact)! + Number(facts[fact]));
}

export function factOf<Agent>({ facts }: Planner<Agent>, literal: Literal): [fact: string, value: boolean] {
  return [facts[literal >> 1], literal % 2 === 1];
}

export function holdsIn(state: GivenFacts, wanted: GivenFacts): boolean {
  return Object.entries(wanted).every(([fact, value]) => (state[fact] === true) === value);
}
