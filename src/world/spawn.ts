import {
  checkFields,
  checkList,
  checkNumber,
  checkObject,
  checkText,
  checkUniqueIds,
  findById,
} from "../core/checks.js";
import { hashText } from "../core/hash.js";
import { InputError, within } from "../core/input-error.js";
import { changesTo, type Options, resolveOptions } from "../core/options.js";
import { copyData } from "../core/plain-data.js";
import { copyPoint, type Point, wrapAngle } from "../core/point.js";
import { createRandom, randomIndex } from "../core/random.js";
import { createBehaviorState } from "../decide/behavior.js";
import { createMeter } from "../sense/awareness.js";
import { createFear } from "../sense/fear.js";
import { pointOn } from "../space/grid/cells.js";
import { rememberedGrid } from "../space/grid/remembered-grid.js";
import { checkPasses, passesNeededIn } from "../space/grid/restrictions.js";
import { moveBody } from "../space/paths/body.js";
import type { RouteStop } from "../space/paths/route-stop.js";
import { type RoutePoint, splineRoute } from "../space/paths/spline-route.js";
import type { Agent } from "./agent-view.js";
import { alertOf, createKnowledge } from "./beliefs/knowledge.js";
import { attach, type Engine, hasFactions } from "./engine.js";
import { PLAYER } from "./factions.js";
import type { Definition, KindTypes } from "./kind.js";
import { standingAt } from "./movement/mover.js";
import { checkFooting, checkKeys, checkOnMap, checkRoom } from "./movement/placing.js";
import {
  AGENT_OPTIONS,
  type AgentOptions,
  KIND_OPTIONS,
  OPTIONS_OF_PARTS,
  optionsWithout,
  type Part,
  WORLD_OPTIONS,
} from "./options.js";
import { postOf } from "./senses/posts.js";
import type { AgentState, FactionState, KindState, Knowledge } from "./state.js";
import { SERIALS_IN_A_CYCLE } from "./time-slicing.js";
import { restingState } from "./verbs/act.js";

/** What describes an agent of any kind. */
export interface BodySpec<Data = unknown> {
  /** By default its kind and a number, such as "guard-1". */
  readonly id?: string;
  readonly position: Point;
  readonly facing?: number;
  /** Points for `patrol` to walk round, in a loop. With none, it holds its position and facing as a post, unless it `roams`. */
  readonly route?: readonly (Point | RouteStop)[];
  /** The names of the keys that it carries. */
  readonly keys?: readonly string[];
  /** It may use the links, doors and zones that need one of these. By default, it has those of its kind. */
  readonly passes?: readonly string[];
  readonly data?: Data;
}

/** An option that is given here holds for this agent alone. */
export type AgentSpec<Types extends KindTypes = KindTypes, Id extends string = string> = BodySpec<
  Types["data"]
> &
  Partial<AgentOptions & Types["options"]> &
  Types["spec"] & {
    /** It may be left out if the world has only one. */
    readonly kind?: Id;
    /** It may be left out if one has the name of its kind, or if the world has only one besides the player's. */
    readonly faction?: string;
  };

const FIELDS = ["id", "position", "facing", "route", "keys", "passes", "data"];

/** The ids in a list of descriptions: all that it asks for, and those of the agents that have been made so far. */
interface Batch {
  readonly reserved: ReadonlySet<unknown>;
  readonly made: Set<string>;
}

/**
 * Checks some agents' descriptions, adds them all to the world, and returns the last. If one is refused, none is added.
 * `nameOf` gives what errors call each.
 */
export function spawnAll(
  engine: Engine,
  specs: readonly AgentSpec[],
  nameOf = (i: number): string => `${engine.member}s[${i}]`,
): Agent | undefined {
  checkList(`${engine.member}s`, specs);
  const { kinds, factions } = engine.state;
  const kindsBefore = kinds.map(({ spawned }) => ({ spawned }));
  const factionsBefore = factions.map(({ spawned, knowledge, posts }) => ({
    spawned,
    knowledge,
    posts: [...posts],
  }));
  const batch: Batch = { reserved: new Set(specs.map((spec) => spec?.id)), made: new Set() };
  let agents: AgentState[];
  try {
    agents = Array.from(specs, (spec, i) => createAgent(engine, spec, nameOf(i), batch));
  } catch (error) {
    kinds.forEach((kind, i) => Object.assign(kind, kindsBefore[i]));
    factions.forEach((faction, i) => Object.assign(faction, factionsBefore[i]));
    throw error;
  }
  return attach(engine, agents);
}

/** Checks a description and makes the agent's state. Its kind and its faction count it, but it is not yet in the world. */
function createAgent(engine: Engine, spec: AgentSpec, name: string, { reserved, made }: Batch): AgentState {
  const { grid, state, byId } = engine;
  checkObject(name, spec);
  const { kind, faction } = kindAndFactionOf(engine, spec, name);
  const definition = engine.definitions.get(kind.id)!;
  const declared = ownOptionsOf(definition);
  const fields = [
    ...FIELDS,
    ...(definition.spec.fields ?? []),
    ...(hasFactions(engine) ? ["kind", "faction"] : []),
  ];
  checkFields(`option of ${name}`, spec, [...fields, ...Object.keys(declared)]);
  const number = spec.id === undefined ? freeNumber(engine, kind, reserved) : kind.spawned + 1;
  const { id = `${kind.id}-${number}`, route = [], keys = [], data } = spec;
  checkUniqueIds(engine.member, byId.has(id) || made.has(id) ? [{ id }, { id }] : [{ id }]);
  (definition.has.body ? checkFooting : checkOnMap)(grid, `${name}.position`, spec.position);
  checkKeys(grid, `${name}.keys`, keys);
  const { passes = definition.settings.passes ?? usualPasses(engine, definition) } = spec;
  checkPasses(grid, `${name}.passes`, passes);
  const all = { ...AGENT_OPTIONS, ...declared };
  const options = resolveOptions(all, changesTo(all, spec), kind.options) as AgentOptions;
  const stops = layRoute(engine, route, options, { keys, passes }, name);

  const random = createRandom(state.seed, `${definition.name} ${id}`);
  const usualFacing = definition.spec.facing?.(random, { ...spec }) ?? 0;
  const { facing: turn = usualFacing } = spec;
  checkNumber(`${name}.facing`, turn);
  const facing = wrapAngle(turn);
  const given = pointOn(grid, spec.position);
  const position = definition.has.body ? moveBody(grid, given, { x: 0, y: 0 }, options.radius) : given;
  if (definition.has.body) checkRoom(grid, name, position, options.radius);
  const memory = definition.spec.memory?.({ name, position, spec: { ...spec }, random, common: kind.common });
  const isSharing = definition.has.belief && (faction.sharedBelief ?? definition.given.sharedBelief ?? false);
  const knowledge: Knowledge =
    (isSharing && faction.knowledge) ||
    createKnowledge(
      isSharing ? `faction ${faction.id}` : `agent ${id}`,
      state,
      kind,
      faction,
      definition.has,
    );
  const agent: AgentState = {
    id,
    kind: kind.id,
    faction: faction.id,
    // Everybody knows who was there at the start. A newcomer's place in the order would tell it who has come since.
    serial: state.clock.tick === 0 ? faction.spawned : (hashText(id, 0) >>> 0) % SERIALS_IN_A_CYCLE,
    options,
    keys: [...keys],
    passes: [...passes],
    post:
      stops.length === 1
        ? { position: copyPoint(stops[0]), facing: stops[0].facing ?? facing }
        : { position, facing },
    route: stops,
    random,
    // Copied, as a save would copy them, so that agents who were given one object do not share it.
    data: copyData(data, `${name}.data`),
    memory: copyData(memory, `The memory of ${name}`),
    suspended: false,
    ...clearedState(),
    alert: alertOf(knowledge),
    heardAt: -Infinity,
    pondered: null,
    things: definition.spec.things ? { sensed: [], glimpses: [] } : null,
    knowledge: isSharing ? null : knowledge,
    behavior: createBehaviorState(definition.tree, randomIndex(random, 1 << 30)),
    state: restingState(definition),
    calls: [],
    partner: null,
    turnAt: -1,
    ...standingAt({ position, facing }),
  };

  // `spawnAll` undoes these changes if a later description is refused.
  made.add(id);
  kind.spawned = number;
  faction.spawned++;
  if (isSharing) faction.knowledge = knowledge;
  if (definition.has.belief && state.clock.tick === 0) faction.posts.push(postOf(agent, definition));
  return agent;
}

function usualPasses({ grid, state }: Engine, { spec }: Definition): readonly string[] {
  if (!spec.sidesWithPlayer) return [];
  return findById("faction", state.factions, PLAYER).profile.passes ?? [...new Set(passesNeededIn(grid))];
}

/** What an agent has in mind when it is new, or has been knocked out: nothing. */
export function clearedState(): Pick<
  AgentState,
  | "sees"
  | "contacts"
  | "unease"
  | "fear"
  | "isHunting"
  | "lookingInto"
  | "told"
  | "hints"
  | "hidingPlace"
  | "lead"
  | "assignment"
  | "attack"
  | "bark"
  | "claim"
  | "stations"
  | "opening"
  | "action"
> {
  return {
    sees: [],
    contacts: [],
    unease: createMeter(),
    fear: createFear(),
    isHunting: false,
    lookingInto: null,
    told: [],
    hints: [],
    hidingPlace: null,
    lead: null,
    assignment: null,
    attack: null,
    bark: null,
    claim: null,
    stations: [],
    opening: null,
    action: null,
  };
}

/** The options that one agent of a kind may have its own value of. */
export function ownOptionsOf({ options, has }: Definition): Options {
  // A kind's own option may have the name of one that belongs to a part which it lacks.
  const ofParts = Object.entries(OPTIONS_OF_PARTS).flatMap(([part, declared]) =>
    has[part as Part] ? Object.keys(declared) : [],
  );
  const shared = [...ofParts.filter((name) => name in KIND_OPTIONS), ...Object.keys(WORLD_OPTIONS)];
  return optionsWithout(options, shared);
}

function kindAndFactionOf(
  { state, definitions }: Engine,
  spec: AgentSpec,
  name: string,
): { kind: KindState; faction: FactionState } {
  const choose = <Item extends { readonly id: string }>(
    field: "kind" | "faction",
    items: readonly Item[],
    likely: readonly Item[],
  ): Item => {
    const id = spec[field];
    if (id === undefined && likely.length === 1) return likely[0];
    if (id === undefined)
      throw new InputError(
        `${name}.${field} is missing. Choose from: ${items.map((item) => item.id).join(", ")}.`,
      );
    checkText(`${name}.${field}`, id);
    return within(name, () => findById(field, items, id));
  };
  const kind = choose("kind", state.kinds, state.kinds);
  const usual = definitions.get(kind.id)!.spec.sidesWithPlayer ? PLAYER : kind.id;
  const namesakes = state.factions.filter(({ id }) => id === usual);
  const likely = namesakes.length > 0 ? namesakes : state.factions.filter(({ id }) => id !== PLAYER);
  return { kind, faction: choose("faction", state.factions, likely) };
}

/** The number in an id such as "guard-3" that nobody has, has had, or is about to be given. */
function freeNumber({ byId }: Engine, kind: KindState, reserved: ReadonlySet<unknown>): number {
  for (let number = kind.spawned + 1; ; number++) {
    const id = `${kind.id}-${number}`;
    if (!reserved.has(id) && !byId.has(id)) return number;
  }
}

/** A route goes by the doors as they were at the start. Only if they leave no way does it go by them as they are. */
export function layRoute(
  { grid, state }: Pick<Engine, "grid" | "state">,
  route: readonly Point[],
  { radius, opensDoors }: AgentOptions,
  { keys, passes }: Pick<AgentState, "keys" | "passes">,
  name: string,
): RoutePoint[] {
  const walker = { radius, opensDoors, keys, passes };
  try {
    return splineRoute(rememberedGrid(grid, state.fittings), route, walker);
  } catch {
    return within(name, () => splineRoute(grid, route, walker));
  }
}
