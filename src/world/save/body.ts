// What the save of a world, a squad, a crowd or a companion holds.
import type { RouteTree } from "../../believe/occupancy/map.js";
import { type BeliefTables, packMap, unpackMap } from "../../believe/occupancy/packed-map.js";
import { hashData } from "../../core/hash.js";
import { quote, within } from "../../core/input-error.js";
import { changesTo, type Options, type Settings } from "../../core/options.js";
import { toJson } from "../../core/plain-data.js";
import { type SaveFormat, writeSave } from "../../core/save.js";
import { outlineBehavior } from "../../decide/behavior.js";
import type { GridState } from "../../space/grid/grid-save.js";
import { type LevelStamp, stampLevel } from "../../space/grid/level-stamp.js";
import { type Engine, isLevelEdited } from "../engine.js";
import { type Definition, KIND_FUNCTIONS, type KindFunctions } from "../kind.js";
import type { Part } from "../options.js";
import type { AgentState, Inbox, KindState, Knowledge, WorldState } from "../state.js";

export type Writable<Type> = { -readonly [Field in keyof Type]: Type[Field] };
export type SavedOptions = Partial<Settings<Options>>;

export interface WorldSave {
  readonly level: LevelStamp;
  /** Only a world's save has its grid's doors, lamps and changed cells. A squad's grid is saved apart. */
  readonly grid: GridState | null;
  readonly state: SavedState;
  readonly inbox: Inbox;
  /** The routes of the beliefs that are packed. It is left out if there are none. */
  readonly routeTrees?: readonly RouteTree[];
}

export interface SavedState extends Omit<WorldState, "kinds" | "agents"> {
  readonly kinds: readonly SavedKind[];
  readonly agents: readonly SavedAgent[];
}

/** A kind's state, with enough of its definition to tell whether a patch has changed that. */
export interface SavedKind extends Omit<KindState, "options"> {
  /** Only those that it declared. The options of a part that a patch adds therefore count as new. */
  readonly options: SavedOptions;
  readonly parts: readonly Part[];
  /** The names of the user's functions. */
  readonly functions: readonly (keyof KindFunctions)[];
  /** The outline of its tree. */
  readonly tree: string;
  /** The hash of its `outline`. */
  readonly outline: string;
}

export interface SavedAgent extends Omit<AgentState, "options"> {
  /** Only those in which it differs from its kind. */
  readonly options: SavedOptions;
}

export function writeWorld(format: SaveFormat, engine: Engine, grid: GridState | null): string {
  const { state, inbox, contexts, member } = engine;
  const kinds = state.kinds.map((kind) => savedKind(engine, kind));
  const tables: BeliefTables = { maps: [], trees: [] };
  const packed = <Holder extends { readonly knowledge: Knowledge | null }>(holder: Holder): Holder => {
    const { knowledge } = holder;
    const tracks = knowledge?.tracks.map((track) => ({
      ...track,
      belief: packMap(track.belief, tables),
    }));
    return { ...holder, knowledge: knowledge && { ...knowledge, tracks } };
  };
  const factions = state.factions.map(packed);
  const agents = contexts.map(({ agent, archetype }) => ({
    ...packed(agent),
    options: differences(agent.options, archetype.kind.options),
  }));
  const save: WorldSave = {
    level: stampLevel(engine.grid),
    grid,
    state: { ...state, kinds, factions, agents },
    inbox: { ...inbox, isLevelEdited: isLevelEdited(engine) },
    ...(tables.trees.length > 0 && { routeTrees: tables.trees }),
  };
  try {
    return writeSave(format, save);
  } catch (error) {
    // If an agent holds what cannot be saved, the error names the place as the game knows it.
    agents.forEach((agent, i) =>
      within(`The ${member} ${quote(agent.id)}`, () => toJson(agent, `${member}s[${i}]`)),
    );
    throw error;
  }
}

/** Gives a save's beliefs their whole layers and routes again. `slots` is the most that a layer can have. */
export function unpackBeliefs({ state, routeTrees = [] }: WorldSave, slots: number): void {
  const tables: BeliefTables = { maps: [], trees: [...routeTrees] };
  for (const { knowledge } of [...state.factions, ...state.agents])
    for (const track of Array.isArray(knowledge?.tracks) ? knowledge.tracks : [])
      track.belief = unpackMap(track.belief, tables, slots);
}

function savedKind({ definitions, lineOfSight }: Engine, kind: KindState): SavedKind {
  const definition = definitions.get(kind.id)!;
  return {
    ...kind,
    options: changesTo(definition.options, kind.options),
    parts: partsOf(definition),
    functions: functionsOf(definition, lineOfSight),
    ...outlinesOf(definition),
  };
}

function partsOf({ has }: Definition): Part[] {
  return (Object.keys(has) as Part[]).filter((part) => has[part]);
}

/** `lineOfSight` is the world's own. */
export function functionsOf(
  { settings }: Definition,
  lineOfSight: Engine["lineOfSight"],
): SavedKind["functions"] {
  return KIND_FUNCTIONS.filter((name) => settings[name] ?? (name === "lineOfSight" && lineOfSight));
}

export function outlinesOf({ tree, spec }: Definition): Pick<SavedKind, "tree" | "outline"> {
  return { tree: outlineBehavior(tree), outline: hashData(spec.outline) };
}

function differences(own: SavedOptions, usual: SavedOptions): SavedOptions {
  return Object.fromEntries(Object.entries(own).filter(([name, value]) => !Object.is(value, usual[name])));
}
