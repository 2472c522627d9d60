// One thought: remember what is sensed, let needs grow, score the goals, run STUP, and keep what it chose for the game to show.
import { checkNumber } from "../../core/checks.js";
import { quote } from "../../core/input-error.js";
import type { Goal, GoalCandidate, GoalChoice } from "../../decide/planning/choose-goal.js";
import type { Intention } from "../../decide/planning/intention.js";
import { spendWork, walkOf } from "../../world/index.js";
import { thingsToHeed } from "./attention.js";
import type { Blueprint, CompanionNeed, ThingKind } from "./blueprint.js";
import { createWalks } from "./costs.js";
import { createDomain, type Domain, fitsDomain, type Prospect, type Thinker } from "./domain.js";
import { announce, changeNeeds, type Mind, mindOf } from "./mind.js";
import { THOUGHT_SECONDS } from "./options.js";
import { remember } from "./remember.js";
import type { Aim, CompanionContext } from "./state.js";
import { thingOf } from "./subjects.js";

/** Pricing and planning for one goal take about as long as flooding so many cells. */
const WORK_A_GOAL = 100;

/** A blueprint, with its needs and kinds listed. */
export interface Nature {
  readonly blueprint: Blueprint;
  readonly needs: readonly (readonly [string, CompanionNeed])[];
  readonly kinds: ReadonlyMap<string, ThingKind>;
}

/** `decide` runs the tree, and returns what STUP then intends. */
export function think(
  context: CompanionContext,
  { blueprint, needs, kinds }: Nature,
  decide: () => Intention | null,
): void {
  const { memory } = context.agent;
  memory.walk = memory.gaze = null;
  remember(context, kinds);
  growNeeds(mindOf(context), needs);

  // The context lasts as long as the agent does, so it holds the two caches.
  const { domain: old, walks = createWalks() } = context as Partial<Thinker>;
  const heeded = thingsToHeed(context);
  const domain = old && fitsDomain(old, heeded) ? old : createDomain(blueprint, heeded);
  const mind = mindOf(context);
  const scores = domain.goals.map(({ scoreOf }) => scoreOf(mind));
  const wanted: Goal[] = [];
  domain.goals.forEach(({ name, wants, rank, group }, i) => {
    if (scores[i] > 0) wanted.push({ name, wants, rank, score: scores[i], group });
  });
  Object.assign(mind, { domain, walks, scores, wanted });

  const intention = decide();
  memory.plan = intention?.steps.map(({ verb, target }) => aimOf(mind, domain, verb, target)) ?? [];
  if (!intention) memory.goal = null;
  memory.walk = walkOf(context);
  memory.gaze = context.gaze;
  if (memory.approach?.usedAt !== context.time) memory.approach = null;
}

function growNeeds(mind: Mind, declared: Nature["needs"]): void {
  const changes = declared.map(([name, { growth = 0 }]) => {
    const rate = typeof growth === "function" ? growth(mind) : growth;
    if (!Number.isFinite(rate)) checkNumber(`The growth of need ${quote(name)}`, rate);
    return [name, rate * THOUGHT_SECONDS];
  });
  changeNeeds(mind.agent.memory, Object.fromEntries(changes));
}

export function noteChoice(thinker: Thinker, choice: GoalChoice): void {
  const { agent, domain, scores, wanted } = thinker;
  spendWork(thinker, WORK_A_GOAL * choice.candidates.length);
  const chosen = domain.goals.find(({ name }) => name === choice.goal);
  if (chosen) announce(thinker, "chose", (agent.memory.goal = chosen.aim));
  // A look at the higher ranks that comes to nothing leaves the reasons for the present goal on show.
  else if (choice.candidates.length < wanted.length) return;
  const weighed = new Map(choice.candidates.map((candidate) => [candidate.name, candidate]));
  agent.memory.candidates = domain.goals.map((goal, i) => ({
    ...(weighed.get(goal.name) ?? unweighed(goal, scores[i])),
    ...goal.aim,
  }));
}

function aimOf(mind: Mind, { subjects }: Domain, name: string, target: string): Aim {
  const subject = subjects.get(target);
  return { name, target: subject?.isYield ? (thingOf(mind, subject)?.id ?? null) : target || null };
}

/** A goal that was not weighed either scored nothing or was no higher in rank than the one in hand. */
function unweighed({ name, rank }: Prospect, score: number): GoalCandidate {
  return { name, score, rank, cost: null, weight: 0, probability: 0, dropped: score > 0 ? "rank" : "score" };
}
