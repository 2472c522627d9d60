// Scores the goals, runs STUP for a tick, and keeps what it weighed and chose where a game can show it.
import { type Behavior, tickBehavior } from "../../decide/behavior.js";
import type { Goal, GoalCandidate, GoalChoice } from "../../decide/planning/choose-goal.js";
import { intentionOf } from "../../decide/planning/stup.js";
import type { Walks } from "./costs.js";
import type { Domain, Prospect, Thinker } from "./domain.js";
import { emit, type Mind } from "./mind.js";
import { TICK_SECONDS } from "./options.js";
import type { Aim } from "./state.js";
import { thingOf } from "./subjects.js";

export function decide(mind: Mind, decider: Behavior<Thinker>, domain: Domain, walks: Walks): void {
  const { state } = mind;
  const scores = domain.goals.map(({ scoreOf }) => scoreOf(mind));
  const wanted: Goal[] = [];
  domain.goals.forEach(({ name, wants, rank, group }, i) => {
    if (scores[i] > 0) wanted.push({ name, wants, rank, score: scores[i], group });
  });

  const thinker = Object.assign(mind, { domain, walks, scores, wanted });
  tickBehavior(decider, state.behavior, thinker, TICK_SECONDS, mind.trace);

  const intention = intentionOf(decider, state.behavior);
  state.plan = intention?.steps.map(({ verb, target }) => aimOf(mind, domain, verb, target)) ?? [];
  if (!intention) state.goal = null;
}

export function noteChoice({ state, domain, scores, wanted }: Thinker, choice: GoalChoice): void {
  const chosen = domain.goals.find(({ name }) => name === choice.goal);
  if (chosen) emit(state, "chose", (state.goal = chosen.aim));
  // A look at the higher ranks that comes to nothing leaves the reasons for the present goal on show.
  else if (choice.candidates.length < wanted.length) return;
  const weighed = new Map(choice.candidates.map((candidate) => [candidate.name, candidate]));
  state.candidates = domain.goals.map((goal, i) => ({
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
