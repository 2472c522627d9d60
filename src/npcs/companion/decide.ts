// Scores the goals, runs STUP for a tick, and keeps what it weighed and chose where a game can show it.
import type { TraceNote } from "../../core/trace.js";
import { type Behavior, tickBehavior } from "../../decide/behavior.js";
import type { Goal, GoalCandidate } from "../../decide/planning/choose-goal.js";
import { intentionOf } from "../../decide/planning/stup.js";
import type { Walks } from "./costs.js";
import type { Domain, Prospect, Thinker } from "./domain.js";
import { emit, type Mind } from "./mind.js";
import { TICK_SECONDS } from "./options.js";
import type { Aim, WeighedGoal } from "./state.js";
import { thingOf } from "./subjects.js";

export function decide(mind: Mind, decider: Behavior<Thinker>, domain: Domain, walks: Walks): void {
  const { state } = mind;
  const scores = domain.goals.map(({ scoreOf }) => scoreOf(mind));
  const wanted: Goal[] = [];
  domain.goals.forEach(({ name, wants, rank, group }, i) => {
    if (scores[i] > 0) wanted.push({ name, wants, rank, score: scores[i], group });
  });

  const weighed = new Map<string, TraceNote["values"]>();
  let hasChosen = false;
  const listen = (note: TraceNote): void => {
    mind.trace?.(note);
    if (note.part !== "stup") return;
    if (note.stage === "weighed") weighed.set(note.label, note.values);
    const chosen = note.values?.plan !== undefined && domain.goals.find(({ name }) => name === note.label);
    if (!chosen) return;
    hasChosen = true;
    emit(state, "chose", (state.goal = chosen.aim));
  };
  state.progress = null;
  tickBehavior(decider, state.behavior, Object.assign(mind, { domain, walks, wanted }), TICK_SECONDS, listen);

  const intention = intentionOf(decider, state.behavior);
  state.plan = intention?.steps.map(({ verb, target }) => aimOf(mind, domain, verb, target)) ?? [];
  if (!intention) state.goal = null;
  if (hasChosen || (!intention && weighed.size === wanted.length))
    state.candidates = domain.goals.map((goal, i) => candidateOf(goal, scores[i], weighed.get(goal.name)));
}

function aimOf(mind: Mind, { subjects }: Domain, name: string, target: string): Aim {
  const subject = subjects.get(target);
  return { name, target: subject?.isYield ? (thingOf(mind, subject)?.id ?? null) : target || null };
}

/** A goal that was not weighed either scored nothing or was no higher in rank than the one in hand. */
function candidateOf(
  { aim, rank }: Prospect,
  score: number,
  values: Partial<GoalCandidate> | undefined,
): WeighedGoal {
  const dropped = score > 0 ? "rank" : "score";
  return {
    name: aim.name,
    target: aim.target,
    score,
    rank,
    cost: null,
    weight: 0,
    probability: 0,
    dropped,
    ...values,
  };
}
