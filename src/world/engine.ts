// What is behind a world's handle: its state, its kinds' code, and what is derived from them.
import type { OccupancyModel } from "../believe/occupancy/model.js";
import { checkNumber, findById } from "../core/checks.js";
import { frameTime, simulatedTime, tickTime } from "../core/clock.js";
import { deferringErrors } from "../core/deferred-error.js";
import { refuseUnknown } from "../core/input-error.js";
import { createStepper, engineAtRest, hideEngine, type Stepper } from "../core/stepper.js";
import { listStates, type Traceable, tracerOf } from "../core/trace.js";
import { createInputBuffer, type Scene } from "../sense/input-buffer.js";
import { type Anomalies, anomaliesOf } from "../sense/anomalies.js";
import type { LineOfSight } from "../sense/sight.js";
import type { Thing } from "../sense/things.js";
import type { Target, Watchman } from "../sense/truth.js";
import { areaLabels } from "../space/grid/areas.js";
import type { Grid } from "../space/grid/grid.js";
import {
  type FittingStates,
  fittingStatesOf,
  looksDifferent,
  rememberedGrid,
} from "../space/grid/remembered-grid.js";
import { opacityOf } from "../space/sight/opacity.js";
import { namingPlaces } from "../space/zones/name-places.js";
import { zoningOf } from "../space/zones/zones.js";
import { type Agent, createAgentView } from "./agent-view.js";
import { createViewCache, type ViewCache } from "./beliefs/views.js";
import { type Budget, createBudgets } from "./budget.js";
import { Context } from "./context.js";
import { fearedBy, heededBy, PLAYER } from "./factions.js";
import type { Definition, KindFunctions } from "./kind.js";
import type { HalfPlanes } from "./movement/half-planes.js";
import { createSpatialHash, type SpatialHash } from "./movement/spatial-hash.js";
import type { Vacancy } from "./senses/posts.js";
import { carryTorch } from "./senses/torch.js";
import type { AgentState, FactionState, Inbox, KindState, WorldState } from "./state.js";
import type { DeferredNoise } from "./time-slicing.js";
import type { World } from "./world.js";

export interface Engine extends Stepper {
  readonly world: { -readonly [Field in keyof World]: World[Field] };
  /** What errors call an agent: "agent" in a world, and "guard" in a squad. */
  readonly member: string;
  /** The real level. Only the senses and the mover read its doors and lamps. */
  readonly grid: Grid;
  readonly state: WorldState;
  readonly inbox: Inbox;
  /** By the id of a kind. */
  readonly definitions: ReadonlyMap<string, Definition>;
  /** The world's own, for kinds that have none. */
  readonly lineOfSight: LineOfSight | undefined;
  readonly archetypes: Archetype[];
  /** One for each agent, in their order, and by id. */
  contexts: readonly Context[];
  readonly byId: Map<string, Context>;

  /** Those who are not suspended, or null if that has changed since the last tick, and their bodies. */
  active: readonly Context[] | null;
  bodies: SpatialHash;
  budgets: readonly Budget[];
  /** What `groundEditsOf` gave at the last tick. */
  edits: number;
  /** Scratch memory for the body that is taking its step. */
  readonly halfPlanes: HalfPlanes;
  /** The active agents who were hunting in the last tick. */
  hunters: readonly Context[];
  /** The index of each of the grid's doors, by id. */
  readonly doors: ReadonlyMap<string, number>;
  anomalies: Anomalies;
  /** The posts whose holders are not at them in this tick. It is truth, which only the senses read. */
  vacancies: readonly Vacancy[];
  /** In order, the indices of the only fittings that anybody can be wrong about: those that have been switched or moved since the start. */
  switched: readonly number[];
  /** For a memory of the fittings, the indices of those that it had wrong at a revision of the grid. */
  readonly mistakes: WeakMap<FittingStates, { readonly revision: number; readonly wrong: readonly number[] }>;
  readonly views: ViewCache;
  /** By the id of the kind that searches, and then of the faction that it searches for. */
  readonly models: Map<string, Map<string, OccupancyModel>>;

  // The truth of the step in hand.
  scene: Scene;
  things: readonly Thing[];
  watchmen: readonly Watchman[];
  /** Set when the rest of the frame must wait until the game has seen an event. */
  isWaiting: boolean;
}

/** A kind in a faction. All agents who have the same archetype sense the same scene and tune out the same noises. */
export interface Archetype extends Omit<KindFunctions, "tree"> {
  readonly definition: Definition;
  readonly has: Definition["has"];
  readonly kind: KindState;
  readonly faction: FactionState;
  readonly heeds: readonly string[];
  readonly fears: readonly string[];
  readonly show: Definition["spec"]["show"];
  /** In this tick: the targets with the agents whom it heeds, the fittings worth a look, and the noises that it does not tune out. */
  scene: Scene;
  anomalies: Pick<Anomalies, "doors" | "lights">;
  noises: readonly DeferredNoise[];
}

/** What a world's functions and errors are named after. A squad has `{ world: "Squad", member: "guard" }`. */
export interface Naming {
  readonly world: string;
  readonly member: string;
}

export const WORLD_NAMING: Naming = { world: "World", member: "agent" };
const EMPTY_SCENE: Scene = { targets: [], strides: [], objects: [] };

export function createInbox(): Inbox {
  return {
    noises: [],
    reports: [],
    words: [],
    deferredNoises: [],
    buffer: createInputBuffer(),
    causes: {},
    isLevelEdited: false,
  };
}

/** Puts an engine and its handle round a state, new or restored. */
export function assemble(
  naming: Naming,
  grid: Grid,
  state: WorldState,
  inbox: Inbox,
  definitions: Engine["definitions"],
  lineOfSight?: LineOfSight,
): Engine {
  // These go over the whole map, which is better done now than in the first frame of a chase.
  areaLabels(grid);
  zoningOf(grid);
  opacityOf(grid);
  opacityOf(rememberedGrid(grid, state.fittings));
  const knowledges = [...state.factions, ...state.agents].flatMap(({ knowledge }) => knowledge ?? []);
  const engine: Engine = {
    world: { grid, agents: [], time: frameTime(state.clock), noises: [], restarted: [] },
    member: naming.member,
    grid,
    state,
    inbox,
    definitions,
    lineOfSight,
    archetypes: [],
    contexts: [],
    byId: new Map(),
    active: null,
    bodies: createSpatialHash([]),
    budgets: [],
    edits: groundEditsOf(grid),
    halfPlanes: { values: [], length: 0 },
    hunters: [],
    doors: new Map(grid.doors.map(({ id }, i) => [id, i])),
    anomalies: anomaliesOf(grid),
    vacancies: [],
    switched: switchedAmong(grid, state.fittings, [
      fittingStatesOf(grid),
      ...knowledges.map(({ fittings }) => fittings),
    ]),
    mistakes: new WeakMap(),
    views: createViewCache(grid),
    models: new Map(),
    scene: EMPTY_SCENE,
    things: [],
    watchmen: [],
    isWaiting: false,
    ...createStepper(naming.world, "World"),
  };
  hideEngine(engine.world, engine);
  listStates(engine.world, (id) => engine.byId.get(id)?.archetype.definition.labels ?? []);
  attach(engine, state.agents);
  return engine;
}

function switchedAmong(grid: Grid, start: FittingStates, others: readonly FittingStates[]): number[] {
  return [...start.keys()].filter((i) =>
    others.some((states) => looksDifferent(grid, i, states[i], start[i])),
  );
}

/** Gives each of some agents a context and a view, and returns the last view. */
export function attach(engine: Engine, agents: readonly AgentState[]): Agent | undefined {
  const added = agents.map((agent) => new Context(engine, archetypeOf(engine, agent), agent));
  for (const context of added) engine.byId.set(context.agent.id, context);
  // These serve until the next tick, when team-mates are put together.
  createBudgets(added);
  for (const context of added) context.view = createAgentView(beginTurn(context));
  added.forEach(carryTorch);
  setContexts(engine, [...engine.contexts, ...added]);
  return added.at(-1)?.view;
}

/** The lists are replaced and never changed, so the game can add or remove an agent while it loops over them. */
export function setContexts(engine: Engine, contexts: readonly Context[]): void {
  engine.contexts = contexts;
  engine.state.agents = contexts.map(({ agent }) => agent);
  engine.world.agents = contexts.map(({ view }) => view);
  engine.active = null;
}

export function listActive(engine: Engine): readonly Context[] {
  engine.active = engine.contexts.filter(({ agent }) => !agent.suspended);
  for (const { agent, body } of engine.active) {
    if (!agent.hidingPlace) continue;
    body.neighbours.length = 0;
    agent.velocity = { x: 0, y: 0 };
  }
  engine.budgets = createBudgets(engine.active);
  engine.bodies = createSpatialHash(
    engine.active
      .filter(({ agent, archetype }) => archetype.has.body && !agent.hidingPlace)
      .map(({ body }) => body),
  );
  return engine.active;
}

function archetypeOf(engine: Engine, agent: AgentState): Archetype {
  const { archetypes, state, definitions } = engine;
  const known = archetypes.find(
    ({ kind, faction }) => kind.id === agent.kind && faction.id === agent.faction,
  );
  if (known) return known;
  const definition = definitions.get(agent.kind)!;
  const faction = findById("faction", state.factions, agent.faction);
  const { lineOfSight = engine.lineOfSight, suspicion } = definition.settings;
  const judge: Archetype["suspicion"] = (sighting, onlooker) => {
    const answer = suspicion!(sighting, onlooker);
    checkNumber("What suspicion() returns", answer, 0);
    return answer;
  };
  const archetype = {
    definition,
    has: definition.has,
    kind: findById("kind", state.kinds, agent.kind),
    faction,
    heeds: heededBy(faction, definition.has, state.factions),
    fears: fearedBy(faction, definition.has, state.factions),
    // If one of these throws, its error is deferred, and nobody is seen or suspected, and nothing more is shown.
    lineOfSight: lineOfSight && deferringErrors(engine, lineOfSight, false),
    suspicion: suspicion && deferringErrors(engine, judge, 0),
    show: definition.spec.show && deferringErrors(engine, definition.spec.show),
    scene: EMPTY_SCENE,
    anomalies: engine.anomalies,
    noises: [],
  };
  archetypes.push(archetype);
  return archetype;
}

/** Whether the terrain or the cost of a cell has changed since the last tick. */
export function isLevelEdited({ inbox, grid, edits }: Engine): boolean {
  return inbox.isLevelEdited || groundEditsOf(grid) !== edits;
}

export function groundEditsOf({ cache }: Grid): number {
  return cache.rebuilds + cache.repricings;
}

/** Brings a context up to the clock, and clears what its tree wanted in the last tick. */
export function beginTurn(context: Context, onTrace?: Traceable["onTrace"]): Context {
  const { clock } = context.engine.state;
  context.time = simulatedTime(clock);
  context.trace =
    onTrace &&
    tracerOf({ onTrace: namingPlaces(context.engine.grid, onTrace) }, context.agent.id, tickTime(clock));
  context.desiredVelocity = context.walkGoal = context.gaze = context.state = null;
  return context;
}

/** The engine of a world that is between two steps. `caller` is the public function that errors name. */
export function idleEngine(world: object, caller: string): Engine {
  return engineAtRest<Engine>("World", world, caller);
}

export function contextById({ byId, member }: Engine, id: string): Context {
  return byId.get(id) ?? refuseUnknown(member, id, [...byId.keys()]);
}

/** False for a squad, a crowd or a companion, in which every target is the player's. */
export function hasFactions({ names }: Engine): boolean {
  return names[0] === "World";
}

/** The faction of a target or of a sighting. */
export function factionOfFigure(engine: Engine, { faction }: { readonly faction?: string }): string {
  return (hasFactions(engine) && faction) || PLAYER;
}

/** Null if it is the id of no agent and no target. */
export function factionOfId(engine: Engine, id: string, targets: readonly Target[]): string | null {
  const agent = engine.byId.get(id)?.agent;
  const target = agent ? undefined : targets.find((each) => each.id === id);
  return agent?.faction ?? (target ? factionOfFigure(engine, target) : null);
}
