// One tick of every agent: sense, believe, decide, move.
import { tickTime } from "../core/clock.js";
import { deferError } from "../core/deferred-error.js";
import { listenerOf, TICK_SECONDS } from "../core/stepper.js";
import { takeDue } from "../core/timed-queue.js";
import { tracerOf } from "../core/trace.js";
import { tickBehavior } from "../decide/behavior.js";
import { ageLadder } from "../sense/alert-ladder.js";
import { isParalysed } from "../sense/fear.js";
import { traceTruth } from "../sense/trace-truth.js";
import type { Word } from "../sense/word.js";
import { namingPlaces } from "../space/zones/name-places.js";
import { speak } from "./barks/speak.js";
import { believe } from "./beliefs/believe.js";
import { alertOf, isHunting } from "./beliefs/knowledge.js";
import { deliverReport } from "./beliefs/reports.js";
import { keepUpBeliefs } from "./beliefs/upkeep.js";
import { closeBudget, openBudget } from "./budget.js";
import { type Context, NO_PERCEPTS } from "./context.js";
import { beginTurn, type Engine, groundEditsOf, isLevelEdited, listActive } from "./engine.js";
import { describeOut, explainAgents } from "./explain/agent.js";
import { broadcast, overhear } from "./explain/radio.js";
import { tendDoors } from "./movement/doors.js";
import { restartSearches } from "./movement/long-search.js";
import { move } from "./movement/move.js";
import { prepareBody } from "./movement/placing.js";
import { findNeighbours } from "./movement/spatial-hash.js";
import { setScene } from "./senses/scene.js";
import { sense } from "./senses/sense.js";
import { carryTorch } from "./senses/torch.js";
import { coordinate } from "./team/coordinator.js";
import { hasRole } from "./team/roles.js";
import { ageNoises } from "./time-slicing.js";
import { emit } from "./verbs/act.js";
import { calledAt, callOut } from "./verbs/talk.js";

/** An agent who keeps a spotted target in sight shouts again after this many seconds. */
const CALL_SECONDS = 3;

export function tick(engine: Engine): void {
  const { state, inbox, scene } = engine;
  const { clock } = state;
  const onTrace = listenerOf(engine.world, engine);
  const active = engine.active ?? listActive(engine);
  if (isLevelEdited(engine)) restartSearches(engine);
  [inbox.isLevelEdited, engine.edits] = [false, groundEditsOf(engine.grid)];
  for (const budget of engine.budgets) openBudget(budget, clock.tick);
  for (const context of active) {
    prepareBody(beginTurn(context, onTrace));
    // The game may have moved it since the last tick.
    carryTorch(context);
  }
  findNeighbours(engine.bodies);
  if (engine.doors.size > 0) for (const context of active) tendDoors(context);

  const noises = takeDue(inbox.noises, clock);
  const words = takeDue(inbox.words, clock);
  setScene(engine, active, noises);
  state.factions.forEach(ageLadders);
  state.agents.forEach(ageLadders);
  for (const report of takeDue(inbox.reports, clock)) deliverReport(active, report);
  if (onTrace) perceiveAloud(active, words);
  else for (const context of active) perceive(context, words);
  if (inbox.deferredNoises.length > 0) inbox.deferredNoises = ageNoises(inbox.deferredNoises);
  keepUpBeliefs(engine, active);
  coordinate(engine, active);

  for (const context of active) {
    raiseAlarm(context);
    decide(context);
  }
  for (const budget of engine.budgets) closeBudget(budget, clock.tick);
  speak(active.filter(({ agent }) => agent.bark));
  move(active, engine.bodies);
  for (const context of active) if (context.hasTorch) carryTorch(context);

  const trace = tracerOf({ onTrace: namingPlaces(engine.grid, onTrace) }, "", tickTime(clock));
  if (!trace) return;
  explainAgents(active);
  for (const context of engine.contexts)
    if (context.agent.suspended)
      tracerOf({ onTrace }, context.agent.id, tickTime(clock))!(describeOut(context, "suspended"));
  traceTruth(trace, engine.grid, { targets: scene.targets, noises }, state.noiseKinds);
  engine.archetypes.find(({ definition }) => definition.things)?.definition.things!.trace(engine, trace);
}

function perceive(context: Context, words: readonly Word[]): void {
  context.percepts = sense(context, words);
  if (context.percepts !== NO_PERCEPTS && context.archetype.has.belief) believe(context);
}

/** The same for all, while tracing, so that those who share a belief can say whose word they act on. */
function perceiveAloud(active: readonly Context[], words: readonly Word[]): void {
  const bulletins = active.flatMap((context) => overhear(context, () => perceive(context, words)));
  broadcast(active, bulletins);
}

function ageLadders({ knowledge }: { readonly knowledge: Context["knowledge"] | null }): void {
  if (knowledge) for (const ladder of knowledge.ladders) ageLadder(ladder, TICK_SECONDS);
}

/** Tells the game of a new rung, and shouts to allies near by that it has a target in sight. */
function raiseAlarm(context: Context): void {
  const { agent, knowledge, archetype, time } = context;
  const level = alertOf(knowledge);
  // For the forewarned, "spotted" and "lost" say all that the ladder would.
  if (level !== agent.alert && archetype.has.ladder && !archetype.kind.options.forewarned) {
    emit(context, "alerted", { alert: level });
    context.trace?.({
      stage: "sensed",
      part: "ladder",
      label: level,
      says: `went from ${agent.alert} to ${level}`,
      values: { from: agent.alert },
    });
  }
  agent.alert = level;
  agent.isHunting = isHunting(knowledge) && !hasRole(context, "sentry");

  const { callRange } = agent.options;
  if (callRange === 0 || isParalysed(agent.fear)) return;
  for (const { stage, seenAt, faction } of agent.contacts)
    if (stage === "spotted" && seenAt === time && time >= calledAt(context, faction) + CALL_SECONDS)
      callOut(context, callRange, { about: faction });
}

function decide(context: Context): void {
  const { think } = context.archetype.definition.spec;
  try {
    if (think) think(context, (dt) => runTree(context, dt));
    else runTree(context, TICK_SECONDS);
  } catch (error) {
    deferError(context.engine, error);
  }
}

function runTree(context: Context, dt: number): void {
  const { agent, archetype } = context;
  tickBehavior(archetype.definition.tree, agent.behavior, context, dt, context.trace);
  agent.state = context.state ?? archetype.definition.spec.stateOf?.(context) ?? agent.state;
}
