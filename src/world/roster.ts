// What a game may do to its agents between steps. None of it tells any other agent anything.
import { findById } from "../core/checks.js";
import { copyData } from "../core/plain-data.js";
import { deferringErrors, throwDeferred } from "../core/deferred-error.js";
import { engineOf } from "../core/stepper.js";
import { abortBehavior } from "../decide/behavior.js";
import { updateAgentView } from "./agent-view.js";
import { ladderOf } from "./beliefs/knowledge.js";
import type { AgentContext, Context } from "./context.js";
import { beginTurn, contextById, type Engine, idleEngine, setContexts } from "./engine.js";
import { describeOut } from "./explain/agent.js";
import { PLAYER } from "./factions.js";
import { freshProgress } from "./movement/mover.js";
import { checkKeys } from "./movement/placing.js";
import { carryTorch } from "./senses/torch.js";
import { type AgentSpec, clearedState, spawnAll } from "./spawn.js";
import type { Track } from "./state.js";
import { emit, restingState } from "./verbs/act.js";
import { unpair } from "./verbs/colleagues.js";
import type { AgentIn, AgentSpecIn, Kinds, World } from "./world.js";

/**
 * Adds an agent, and returns it. If its faction shares a belief, it joins any hunt at once. An id that the world makes
 * up is never used twice. An agent whose body has no room at its position is refused.
 */
export function addAgent<Of extends Kinds, Id extends keyof Of & string = keyof Of & string>(
  world: World<Of>,
  spec: AgentSpecIn<NoInfer<Of>> & { readonly kind?: Id },
): AgentIn<Pick<Of, Id>> {
  const engine = idleEngine(world, "addAgent");
  return spawnAll(engine, [spec as AgentSpec], () => engine.member) as AgentIn<Pick<Of, Id>>;
}

/** Adds several, or none if any is refused. One that is given no id does not take an id that a later one asks for. */
export function addAgents<Of extends Kinds>(
  world: World<Of>,
  specs: readonly AgentSpecIn<NoInfer<Of>>[],
): void {
  spawnAll(idleEngine(world, "addAgents"), specs as readonly AgentSpec[]);
}

/** Removes an agent. Those who were hunting it search on until they give up, unless you also call `forgetTarget`. */
export function removeAgent(world: World, id: string): void {
  const engine = idleEngine(world, "removeAgent");
  const context = contextById(engine, id);
  suspend(context);
  context.trace?.(describeOut(context, "removed"));
  // Its allies still know its last footsteps for an ally's.
  for (const { item } of engine.inbox.noises) if (item.source === id) item.faction = context.agent.faction;
  engine.byId.delete(id);
  setContexts(
    engine,
    engine.contexts.filter((other) => other !== context),
  );
  throwDeferred(engine);
}

/** Knocks an agent out: what it was doing is aborted, and it senses, thinks and moves no more until resumed. */
export function suspendAgent(world: World, id: string): void {
  const context = contextById(idleEngine(world, "suspendAgent"), id);
  suspend(context);
  context.trace?.(describeOut(context, "suspended"));
  throwDeferred(context.engine);
}

function suspend(context: Context): void {
  const { agent, engine, archetype } = context;
  const partner = agent.partner === null ? undefined : engine.byId.get(agent.partner);
  // A hook that throws must not leave the agent half suspended.
  for (const hook of [abortTree, archetype.definition.spec.stop])
    if (hook) deferringErrors(engine, hook)(context);
  unpair(context);
  for (const { stage, target, position } of agent.contacts)
    if (stage === "spotted") emit(context, "lost", { target, position });
  if (agent.knowledge) {
    agent.knowledge.tracks = [];
    delete engine.inbox.causes[agent.knowledge.owner];
  }
  Object.assign(agent, clearedState(), {
    suspended: true,
    state: "suspended",
    before: { position: agent.position, facing: agent.facing },
    velocity: { x: 0, y: 0 },
    path: null,
    doors: [],
  });
  engine.active = null;
  carryTorch(context);
  updateAgentView(context);
  if (partner) updateAgentView(partner);
}

export function abortTree(context: Context): void {
  beginTurn(context, context.engine.world.onTrace);
  abortBehavior(context.archetype.definition.tree, context.agent.behavior, context, context.trace);
}

/** Wakes an agent that `suspendAgent` knocked out. */
export function resumeAgent(world: World, id: string): void {
  const context = contextById(idleEngine(world, "resumeAgent"), id);
  const { agent, archetype } = context;
  if (!agent.suspended) return;
  Object.assign(agent, {
    suspended: false,
    state: restingState(archetype.definition),
    progress: freshProgress(agent.position),
  });
  context.engine.active = null;
  carryTorch(context);
  updateAgentView(context);
}

/**
 * Moves a restored squad, crowd or companion into a new world on the same grid, for a game that has merged them. `to`
 * takes its clock, and each agent takes the state of the one with its id. Trees start afresh.
 */
export function copyAgents(from: World, to: World): void {
  const [source, target] = [from, to].map((world) => idleEngine(world, "copyAgents"));
  Object.assign(target.state.clock, source.state.clock);
  target.world.time = from.time;
  for (const old of source.contexts) {
    const context = contextById(target, old.agent.id);
    const { agent, knowledge, archetype } = context;
    const { kind, faction, serial, behavior, knowledge: own } = agent;
    const saved = copyData(old.agent, "An agent");
    const options = Object.assign(agent.options, saved.options);
    const memory = archetype.definition.spec.carryOver?.(saved.memory, agent.memory) ?? agent.memory;
    Object.assign(agent, saved, {
      kind,
      faction,
      serial,
      behavior,
      knowledge: own,
      options,
      memory,
      partner: null,
    });
    const { owner: _owner, kind: _kind, ladders, ...known } = copyData(old.knowledge, "What an agent knows");
    Object.assign(knowledge, known);
    for (const ladder of ladders) Object.assign(ladderOf(knowledge, ladder.faction) ?? {}, ladder);
    carryTorch(context);
    updateAgentView(beginTurn(context));
  }
  target.active = null;
}

/** Replaces the keys that an agent carries, as when it is robbed. */
export function setAgentKeys(world: World, id: string, keys: readonly string[]): void {
  const { agent } = contextById(idleEngine(world, "setAgentKeys"), id);
  checkKeys(world.grid, "keys", keys);
  agent.keys = [...keys];
}

/** Replaces the keys that a faction is taken to have. Call it when its hunters would know, or it tips them off. */
export function setTargetKeys(world: World, keys: readonly string[], faction = PLAYER): void {
  const { state, models } = idleEngine(world, "setTargetKeys");
  checkKeys(world.grid, "keys", keys);
  const expected = findById("faction", state.factions, faction);
  expected.profile = { ...expected.profile, keys: [...keys] };
  models.clear();
}

/** What one agent believes, a track per target; without an id, what all of them do. For reading only. */
export function tracksOf(world: World, id?: string): readonly Track[] {
  const engine = engineOf<Engine>("World", world, "tracksOf");
  if (id !== undefined) return contextById(engine, id).knowledge.tracks;
  const { factions, agents } = engine.state;
  return [...factions, ...agents].flatMap(({ knowledge }) => knowledge?.tracks ?? []);
}

/** Runs some verbs for one agent between two steps, or changes its memory. Its events come out of the next step. Errors name `caller`. */
export function actAs<Result, Own extends AgentContext = AgentContext>(
  world: World,
  id: string,
  act: (context: Own) => Result,
  caller = "actAs",
): Result {
  const context = beginTurn(contextById(idleEngine(world, caller), id), world.onTrace);
  const result = act(context as AgentContext as Own);
  updateAgentView(context);
  return result;
}
