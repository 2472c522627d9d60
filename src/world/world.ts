import {
  checkFields,
  checkFunction,
  checkList,
  checkNumber,
  checkObject,
  checkPoints,
  checkText,
  isPoint,
} from "../core/checks.js";
import { createClock } from "../core/clock.js";
import { InputError, within } from "../core/input-error.js";
import { changesTo, pickOptions } from "../core/options.js";
import { copyData } from "../core/plain-data.js";
import type { Point } from "../core/point.js";
import { TICKS_PER_SECOND } from "../core/stepper.js";
import type { TraceEntry } from "../core/trace.js";
import { ladderRules } from "../sense/alert-ladder.js";
import { type GivenNoiseKinds, resolveNoiseKinds } from "../sense/noise-kinds.js";
import type { LineOfSight } from "../sense/sight.js";
import type { Noise } from "../sense/truth.js";
import { checkGrid, type Grid } from "../space/grid/grid.js";
import { fittingStatesOf } from "../space/grid/remembered-grid.js";
import type { Agent } from "./agent-view.js";
import { assemble, createInbox, type Naming, WORLD_NAMING } from "./engine.js";
import { type Faction, factionOf, type FactionSpec, PLAYER, readFactions } from "./factions.js";
import { type Definition, definitionOf, type Kind } from "./kind.js";
import { checkKeys, standingPlace } from "./movement/placing.js";
import { AGENT_OPTIONS, KIND_OPTIONS, WORLD_OPTIONS, type WorldOptions } from "./options.js";
import { type AgentSpec, spawnAll } from "./spawn.js";
import type { FactionState, KindState, WorldState } from "./state.js";

/** By the id that agents name them by. */
export type Kinds = Readonly<Record<string, Kind>>;
export type TypesOf<Of extends Kind> = NonNullable<Of["types"]>;

/** An agent, or a description of one, of any of some kinds. Its `kind` tells which. */
export type AgentIn<Of extends Kinds> = { [Id in keyof Of & string]: Agent<TypesOf<Of[Id]>, Id> }[keyof Of &
  string];
export type AgentSpecIn<Of extends Kinds> = {
  [Id in keyof Of & string]: AgentSpec<TypesOf<Of[Id]>, Id>;
}[keyof Of & string];

export type WorldEvent<Of extends Kinds = Kinds> = TypesOf<Of[keyof Of]>["event"] & {
  /** The agent's id. */
  readonly agent: string;
  /** On the world's clock. */
  readonly time: number;
};

/**
 * A handle on some agents, their level and their kinds. Write its type as `World<typeof kinds>`. `Member` is a
 * parameter only so that the compiler accepts any world where a plain `World` is wanted.
 */
export interface World<Of extends Kinds = Kinds, Member = AgentIn<Of>> {
  readonly grid: Grid;
  /** A new list whenever one is added or removed, so it is safe to remove one while looping over it. */
  readonly agents: readonly Member[];
  /** The world's clock: the sum of every `dt`. */
  readonly time: number;
  /** The noises of the last step, the agents' own included, for listeners outside the world such as a horde. */
  readonly noises: readonly Noise[];
  /** If it was restored after a patch: a sentence for each thing that could not go on as it was saved. */
  readonly restarted: readonly string[];
  /** Set this to hear of all that the agents sense, believe, weigh and choose. It changes nothing. */
  onTrace?: ((entry: TraceEntry) => void) | undefined;
  /** It is never set, and only carries the types. */
  readonly kindTypes?: Of;
}

export interface WorldSpec<Of extends Kinds = Kinds> extends Partial<WorldOptions> {
  /** The places by which a target can leave the level, for each kind that is not given its own. */
  readonly exits?: readonly Point[];
  readonly seed?: number;
  readonly kinds: Of;
  /** Without these, each kind is a faction of the same name, and all are allies. */
  readonly factions?: Readonly<Record<string, FactionSpec>>;
  readonly agents?: readonly AgentSpecIn<NoInfer<Of>>[];
  /** The kinds of noise, or event. Once any is declared, others are refused, except the built-in "gunshot". */
  readonly noiseKinds?: GivenNoiseKinds;
  /** For each kind that was not given its own. */
  readonly lineOfSight?: LineOfSight;
}

const FIELDS = ["exits", "seed", "kinds", "factions", "agents", "noiseKinds", "lineOfSight"];

export function createWorld<Of extends Kinds>(grid: Grid, spec: WorldSpec<Of>): World<Of> {
  checkGrid(grid);
  checkObject("createWorld's second argument", spec);
  checkFields("option", spec, [...FIELDS, ...Object.keys(WORLD_OPTIONS)]);
  pickOptions(WORLD_OPTIONS, spec);
  resolveNoiseKinds(spec.noiseKinds ?? {});
  checkPoints("exits", spec.exits ?? []);
  if (spec.lineOfSight !== undefined) checkFunction("lineOfSight", spec.lineOfSight);
  const definitions = readKinds(spec.kinds);
  const factions = readFactions(grid, spec.factions ?? usualFactions(definitions));
  return build(WORLD_NAMING, grid, spec as object, definitions, factions) as unknown as World<Of>;
}

/**
 * A world of one kind in one faction, as a squad is. Its functions' errors are named after `title`, such as "Squad",
 * and after the kind's name. Every target in it is the player's.
 */
export function createWorldOfKind(
  title: string,
  grid: Grid,
  kind: Kind,
  agents: readonly object[],
  seed = 0,
): World {
  checkGrid(grid);
  const definitions = new Map([[kind.name, definitionOf("The kind", kind)]]);
  const factions = [factionOf(kind.name, usualFactions(definitions)[kind.name]), factionOf(PLAYER)];
  const spec = { seed, agents: agents as AgentSpec[] };
  return build({ world: title, member: kind.name }, grid, spec, definitions, factions);
}

/** In order of id, so that the order of an object's keys changes nothing. */
export function readKinds(kinds: Kinds): Map<string, Definition> {
  checkObject("kinds", kinds);
  const ids = Object.keys(kinds).sort();
  if (ids.length === 0)
    throw new InputError("kinds is empty. Give at least one, as in { guard: guardKind() }.");
  for (const id of ids) checkText("The id of a kind", id);
  return new Map(ids.map((id) => [id, definitionOf(`kinds.${id}`, kinds[id])]));
}

export function usualFactions(definitions: ReadonlyMap<string, Definition>): Record<string, FactionSpec> {
  const idsOf = (passes: (definition: Definition) => boolean): string[] =>
    [...definitions].flatMap(([id, definition]) => (passes(definition) ? id : []));
  const hostile = idsOf(({ spec }) => spec.isHostile === true);
  const prey = idsOf(({ spec, has }) => has.body && !spec.isHostile);
  const relationsOf = ({ spec, has }: Definition): FactionSpec => {
    const own: FactionSpec = spec.relations ?? { [has.belief ? "hunts" : "reports"]: [PLAYER] };
    const [relation, others] = spec.isHostile
      ? (["hunts", prey] as const)
      : ([has.belief ? "hunts" : "fears", hostile] as const);
    return others.length === 0
      ? own
      : { ...own, [relation]: [...new Set([...(own[relation] ?? []), ...others])] };
  };
  const heeded = (id: string): unknown[] => Object.values(relationsOf(definitions.get(id)!)).flat();
  // A kind that sets out to hunt another kind is nobody's ally.
  const friendly = idsOf(
    ({ spec }) => !spec.isHostile && !spec.relations?.hunts?.some((id) => definitions.has(id)),
  );
  const entries = [...definitions].map(([id, definition]) => {
    const isAlly = (other: string): boolean =>
      other !== id && !heeded(id).includes(other) && !heeded(other).includes(id);
    const allies = friendly.includes(id) ? friendly.filter(isAlly) : [];
    return [id, { ...relationsOf(definition), allies, sharedBelief: definition.given.sharedBelief ?? true }];
  });
  return Object.fromEntries(entries);
}

function build(
  naming: Naming,
  grid: Grid,
  spec: Omit<WorldSpec, "kinds">,
  definitions: ReadonlyMap<string, Definition>,
  factions: readonly Faction[],
): World {
  const { seed = 0, agents = [], noiseKinds, lineOfSight } = spec;
  checkNumber("seed", seed);
  checkList(`${naming.member}s`, agents);
  const all = [...definitions.values()].map(({ settings }) => settings);
  const { profile } = factions.find(({ id }) => id === PLAYER)!;
  for (const { targetKeys = [] } of all) checkKeys(grid, "targetKeys", targetKeys);
  Object.assign(profile, { keys: [...profile.keys!, ...all.flatMap(({ targetKeys = [] }) => targetKeys)] });

  const state: WorldState = {
    seed,
    clock: createClock(TICKS_PER_SECOND),
    noiseKinds: resolveNoiseKinds(Object.assign({}, noiseKinds, ...all.map((kind) => kind.noiseKinds))),
    fittings: fittingStatesOf(grid),
    kinds: [...definitions].map(([id, definition]) => {
      const own = agents.filter((agent) => (agent?.kind ?? id) === id && isPoint(agent?.position));
      const start = (): KindState => startKind(grid, id, definition, spec, own);
      return naming === WORLD_NAMING ? within(`kinds.${id}`, start) : start();
    }),
    factions: factions.map(startFaction),
    agents: [],
    events: [],
  };
  const engine = assemble(naming, grid, state, createInbox(), definitions, lineOfSight);
  spawnAll(engine, agents);
  return engine.world;
}

export function startKind(
  grid: Grid,
  id: string,
  { options, given, settings, spec, has }: Definition,
  defaults: Partial<WorldOptions> & Pick<WorldSpec, "exits">,
  agents: readonly Pick<AgentSpec, "position">[],
): KindState {
  const { disturbances, thieves } = ladderRules(settings);
  const lacks = { ...(!has.body && { speed: 0 }), ...(!has.sight && { sightRange: 0 }) };
  const values = { ...changesTo(WORLD_OPTIONS, defaults), ...given, ...lacks };
  const positions = agents.map(({ position }) => position);
  return {
    id,
    options: pickOptions({ ...AGENT_OPTIONS, ...KIND_OPTIONS, ...options }, values) as KindState["options"],
    ladderRules: { disturbances, thieves },
    allies: [...(settings.allies ?? [])],
    exits: (settings.exits ?? defaults.exits ?? []).map((exit, i) =>
      standingPlace(grid, `exits[${i}]`, exit),
    ),
    barkRules: copyData(settings.barkRules ?? {}, "barkRules"),
    common: copyData(spec.setUp?.(grid, positions), "What setUp() returns"),
    spawned: 0,
  };
}

export function startFaction(faction: Faction): FactionState {
  return { spawned: 0, knowledge: null, posts: [], ...faction };
}
