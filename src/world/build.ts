// Makes a new world's state from descriptions that have been read.
import { checkList, checkNumber, isPoint } from "../core/checks.js";
import { createClock } from "../core/clock.js";
import { within } from "../core/input-error.js";
import { changesTo, pickOptions } from "../core/options.js";
import { copyData } from "../core/plain-data.js";
import { TICKS_PER_SECOND } from "../core/stepper.js";
import { ladderRules } from "../sense/alert-ladder.js";
import { resolveNoiseKinds } from "../sense/noise-kinds.js";
import { type Grid } from "../space/grid/grid.js";
import { fittingStatesOf } from "../space/grid/remembered-grid.js";
import { assemble, createInbox, type Naming, WORLD_NAMING } from "./engine.js";
import { type Faction, type FactionSpec, PLAYER } from "./factions.js";
import { type Definition } from "./kind.js";
import { checkKeys, standingPlace } from "./movement/placing.js";
import { AGENT_OPTIONS, KIND_OPTIONS, WORLD_OPTIONS, type WorldOptions } from "./options.js";
import { type AgentSpec, spawnAll } from "./spawn.js";
import type { FactionState, KindState, WorldState } from "./state.js";
import { hasAttack } from "./team/attack-tokens.js";
import type { World, WorldSpec } from "./world.js";

export function usualFactions(definitions: ReadonlyMap<string, Definition>): Record<string, FactionSpec> {
  const idsOf = (passes: (definition: Definition) => boolean): string[] =>
    [...definitions].flatMap(([id, definition]) => (passes(definition) ? id : []));
  const hostile = idsOf(({ spec }) => spec.isHostile === true);
  const prey = idsOf(({ spec, has }) => has.body && !spec.isHostile);
  const relationsOf = ({ spec, has, tree }: Definition): FactionSpec => {
    const own = spec.relations ?? { [has.belief ? "hunts" : "reports"]: [PLAYER] };
    const relation = spec.isHostile || hasAttack(tree) ? "hunts" : "fears";
    const named = Object.values(own).flat();
    const others = (spec.isHostile ? prey : hostile).filter((id) => !named.includes(id));
    return others.length === 0 ? own : { ...own, [relation]: [...(own[relation] ?? []), ...others] };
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

export function build(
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
