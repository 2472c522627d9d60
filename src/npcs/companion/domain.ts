// Turns the definition and the things that are known into the planner's terms. It is a cache, which is
// good for as long as it heeds the same things.
import { checkNumber } from "../../core/checks.js";
import { quote } from "../../core/input-error.js";
import type { Goal } from "../../decide/planning/choose-goal.js";
import { createPlanner, type Facts, type PlanAction, type Planner } from "../../decide/planning/planner.js";
import type { Heeded } from "./attention.js";
import { type Blueprint, type CompanionAction, type CompanionGoal, IT } from "./blueprint.js";
import { costOf, type Walks } from "./costs.js";
import type { Mind } from "./mind.js";
import type { Aim } from "./state.js";
import { affordancesOf, type It, type Subject, subjectsOf, thingOf, yieldId } from "./subjects.js";

/** A mind, with what the decider needs besides. */
export interface Thinker extends Mind {
  readonly domain: Domain;
  readonly walks: Walks;
  /** On this tick, the score of each of the domain's goals, and those goals that score above zero. */
  readonly scores: readonly number[];
  readonly wanted: readonly Goal[];
}

export interface Domain {
  readonly heeded: readonly Heeded[];
  readonly subjects: ReadonlyMap<string, Subject>;
  readonly planner: Planner<Thinker>;
  readonly goals: readonly Prospect[];
  readonly factsOf: (mind: Mind) => Facts;
}

/** A goal, but for its score. */
export interface Prospect {
  readonly name: string;
  readonly aim: Aim;
  readonly wants: Facts;
  readonly rank: number;
  readonly group: string | undefined;
  readonly scoreOf: (mind: Mind) => number;
}

/** By the planner's name for it, how to tell whether a fact about a thing holds. */
type Readers = Map<string, (mind: Mind) => boolean>;

/** What going back for a yield is taken to cost, so that plans use one before they walk off. */
const RETURN_SECONDS = 1;

export function fitsDomain({ heeded }: Domain, now: readonly Heeded[]): boolean {
  return (
    heeded.length === now.length &&
    heeded.every(
      ({ id, kind, index }, i) => id === now[i].id && kind === now[i].kind && index === now[i].index,
    )
  );
}

export function createDomain(blueprint: Blueprint, heeded: readonly Heeded[]): Domain {
  const subjects = subjectsOf(blueprint, heeded);
  const yieldedKinds = new Set(subjects.filter(({ isYield }) => isYield).map(({ kind }) => kind));
  const readers: Readers = new Map();
  const actions: PlanAction<Thinker>[] = [];
  const goals: Prospect[] = [];
  for (const subject of [undefined, ...subjects]) {
    const afforded = affordancesOf(blueprint, subject?.kind ?? null);
    for (const [verb, action] of Object.entries(afforded.actions ?? {}))
      actions.push(...bindAction(verb, action, subject, readers, yieldedKinds));
    if (subject?.isYield) readers.set(thereFact(subject.id), (mind) => thingOf(mind, subject) !== undefined);
    else
      for (const [name, goal] of Object.entries(afforded.goals ?? {}))
        goals.push(bindGoal(name, goal, subject, readers));
  }
  return {
    heeded,
    subjects: new Map(subjects.map((subject) => [subject.id, subject])),
    planner: createPlanner(actions),
    goals,
    factsOf(mind) {
      const facts: Record<string, boolean> = {};
      for (const fact in mind.facts) if (mind.facts[fact]) facts[fact] = true;
      for (const [fact, holds] of readers) if (holds(mind)) facts[fact] = true;
      return facts;
    },
  };
}

/** An action on a yield comes twice: as done straight after the yielding, and as done on coming back. */
function bindAction(
  verb: string,
  action: CompanionAction<It>,
  subject: Subject | undefined,
  readers: Readers,
  yieldedKinds: ReadonlySet<string>,
): PlanAction<Thinker>[] {
  const preconditions = bindFacts(action.requires, subject, readers);
  const effects = bindFacts(action.effects, subject, readers);
  effects[didFact(verb)] = effects[didFact(nameFor(verb, subject))] = true;
  if (subject?.isYield) preconditions[thereFact(subject.id)] = true;
  for (const kind of subject || action.place ? yieldedKinds : [])
    if (!(subject?.isYield && subject.kind === kind)) effects[leftFact(kind)] = kind !== action.yields;
  if (subject && action.yields) effects[thereFact(yieldId(action.yields, subject.id))] = true;
  const cost = (thinker: Thinker): number => costOf(thinker, thinker.walks, verb, action, subject);
  const name = nameFor(verb, subject);
  const bound = {
    name,
    verb,
    target: subject?.id,
    preconditions,
    effects,
    cost,
    committed: action.committed,
  };
  if (!subject?.isYield) return [bound];
  return [
    { ...bound, preconditions: { ...preconditions, [leftFact(subject.kind)]: false } },
    { ...bound, name: `${name}, on returning`, cost: (thinker) => cost(thinker) + RETURN_SECONDS },
  ];
}

function bindGoal(
  label: string,
  goal: CompanionGoal<It>,
  subject: Subject | undefined,
  readers: Readers,
): Prospect {
  const { does, score, rank = 0, group } = goal;
  const name = nameFor(label, subject);
  const wants = bindFacts(goal.wants, subject, readers);
  if (does !== undefined) wants[didFact(nameFor(does, subject))] = true;
  const scoreOf = (mind: Mind): number => {
    const value = typeof score === "function" ? score(mind, subject && thingOf(mind, subject)) : score;
    if (!Number.isFinite(value)) checkNumber(`The score of goal ${quote(name)}`, value);
    return value;
  };
  return { name, aim: { name: label, target: subject?.id ?? null }, wants, rank, group, scoreOf };
}

function bindFacts(
  facts: Facts | undefined,
  subject: Subject | undefined,
  readers: Readers,
): Record<string, boolean> {
  const bound: Record<string, boolean> = {};
  for (const fact in facts) {
    if (subject && fact.startsWith(IT)) {
      const own = fact.slice(IT.length);
      const name = `${subject.id}.${own}`;
      readers.set(name, (mind) => thingOf(mind, subject)?.facts[own] === true);
      bound[name] = facts[fact];
    } else bound[fact] = facts[fact];
  }
  return bound;
}

function nameFor(name: string, subject: Subject | undefined): string {
  return subject ? `${name}: ${subject.id}` : name;
}

/** Never true of the present, so a goal that wants it is reached by the doing, and can be had again. */
function didFact(action: string): string {
  return `did: ${action}`;
}

/** Never true of the present either: a plan has walked away since it last made a thing of this kind. */
function leftFact(kind: string): string {
  return `left: ${kind}`;
}

function thereFact(id: string): string {
  return `there: ${id}`;
}
