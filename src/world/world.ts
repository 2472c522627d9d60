import { checkFields, checkFunction, checkObject, checkPoints, checkText } from "../core/checks.js";
import { InputError } from "../core/input-error.js";
import { pickOptions } from "../core/options.js";
import type { Point } from "../core/point.js";
import type { TraceEntry } from "../core/trace.js";
import { type GivenNoiseKinds, resolveNoiseKinds } from "../sense/noise-kinds.js";
import type { LineOfSight } from "../sense/sight.js";
import type { Noise } from "../sense/truth.js";
import { checkGrid, type Grid } from "../space/grid/grid.js";
import { build, usualFactions } from "./build.js";
import { warmUp } from "./warm-up.js";
import type { Agent } from "./agent-view.js";
import { idleEngine, WORLD_NAMING } from "./engine.js";
import { factionOf, type FactionSpec, PLAYER, readFactions } from "./factions.js";
import { type Definition, definitionOf, type Kind } from "./kind.js";
import { WORLD_OPTIONS, type WorldOptions } from "./options.js";
import { type AgentSpec } from "./spawn.js";

/** The kinds of a world, by the id that an agent gives as its `kind`. */
export type Kinds = Readonly<Record<string, Kind>>;
export type TypesOf<Of extends Kind> = NonNullable<Of["types"]>;

/**
 * An agent of any of a world's kinds. After a check of its `kind`, the compiler knows that kind's fields and states.
 */
export type AgentIn<Of extends Kinds> = { [Id in keyof Of & string]: Agent<TypesOf<Of[Id]>, Id> }[keyof Of &
  string];
/** The description of an agent of any of a world's kinds, for `createWorld` and `addAgent`. */
export type AgentSpecIn<Of extends Kinds> = {
  [Id in keyof Of & string]: AgentSpec<TypesOf<Of[Id]>, Id>;
}[keyof Of & string];

/**
 * An event that `stepWorld` returns. It is a union, so after a check of `type` the compiler knows the other fields.
 *
 * `AgentEvent` lists the events that any kind can emit, such as `spotted`, `lost`, `heard` and `open-door`, with their
 * fields. Some kinds add more:
 *
 * | Kind | Its other events | Described in |
 * | --- | --- | --- |
 * | Monster | `swung`, `struck`, `missed`, `driven-off` | `MonsterEvent` |
 * | Civilian | `began`, `animated` | `BystanderEvent` |
 * | Camera | `reported`, with the `target` and its `position` | `CameraKind` |
 * | Follower | `lost-leader`, `cannot-follow`, `found-leader` | `FollowerKind` |
 * | Companion | `noticed`, `forgot`, `chose`, `began`, `did`, `failed`, `interrupted` | `DeedEvent` |
 * | Your own | The `events` of its `KindSpec` | `OwnEvent` |
 */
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
  /** The level that the world was created on. */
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

/** Describes a world for `createWorld`. */
export interface WorldSpec<Of extends Kinds = Kinds> extends Partial<WorldOptions> {
  /** The places by which a target can leave the level, for each kind that is not given its own. */
  readonly exits?: readonly Point[];
  /** Seeds every random choice. The same seed and the same inputs give the same run. The default is 0. */
  readonly seed?: number;
  /**
   * The kinds of NPC, by the id that an agent gives as its `kind`, as in `{ guard: guardKind() }`. Give at least one.
   */
  readonly kinds: Of;
  /**
   * Without these, each kind is a faction of the same name. Guards hunt the player and share a belief, and other kinds
   * report the player. All are allies, except a kind that hunts another kind. A monster hunts every other kind that has
   * a body. A kind with an attack in its tree, such as `shoot()`, hunts it in turn, and the rest fear it.
   */
  readonly factions?: Readonly<Record<string, FactionSpec>>;
  /**
   * The agents to start with. Each has a `kind` and a `position`, and may have an `id` and options of its own. See
   * `AgentSpec`. `addAgent` adds more later.
   */
  readonly agents?: readonly AgentSpecIn<NoInfer<Of>>[];
  /** The kinds of noise, or event. Once any is declared, others are refused, except the built-in "gunshot". */
  readonly noiseKinds?: GivenNoiseKinds;
  /** For each kind that was not given its own. */
  readonly lineOfSight?: LineOfSight;
}

const FIELDS = ["exits", "seed", "kinds", "factions", "agents", "noiseKinds", "lineOfSight"];

/**
 * Creates a world, which runs any mix of NPCs on one level. The first world that has each kind is slow to create, so do
 * it while the level loads.
 *
 * Agents know the walls, and the doors and lamps as they are now. After that, each agent plans by what it remembers,
 * and agents who share a belief share that memory.
 *
 * - It learns that a door has moved when it sees the door, comes within 2.5 cells of it, or has closed it.
 * - It learns that a door is locked when it tries the door, or sees that the door has moved. With no other way, it
 *   tries a door that it remembers as locked, at most once in 20 seconds.
 * - It learns that a lamp is on, or has moved, when it sees the lamp or stands within its reach.
 *
 * An agent with a `torch` lights what everybody sees, but plans only by its own torch and the lamps that it remembers.
 * `grid.torches` holds the torches by agent id, so agents of two worlds on one grid need different ids. A torch is out
 * while its agent is suspended, and stays on the grid when its world is thrown away.
 *
 * An agent closes a door that should be closed once it is clear of it, unless `closesDoors` is false. A kind without a
 * belief closes only the doors that it opened. No door is closed on an agent, a target or an object.
 */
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
  const world = build(WORLD_NAMING, grid, spec as object, definitions, factions);
  if (!spec.factions) idleEngine(world, "createWorld").state.hasUsualFactions = true;
  return warmUp(world) as unknown as World<Of>;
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
  return warmUp(build({ world: title, member: kind.name }, grid, spec, definitions, factions));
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
