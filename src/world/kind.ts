// A kind of NPC is a list of parts, some options, a tree and perhaps some state of its own. The world does the rest.
import {
  checkFields,
  checkFunction,
  checkObject,
  checkPoints,
  checkText,
  checkTexts,
} from "../core/checks.js";
import { refuse } from "../core/input-error.js";
import { changesTo, type Options, pickOptions, type Settings } from "../core/options.js";
import type { Sighting } from "../core/percept.js";
import type { Point } from "../core/point.js";
import type { Random } from "../core/random.js";
import type { Shape } from "../core/shape.js";
import type { TraceNote } from "../core/trace.js";
import { type Behavior, checkBehavior } from "../decide/behavior.js";
import { LADDER_FIELDS, ladderRules, type LadderSpec } from "../sense/alert-ladder.js";
import { type GivenNoiseKinds, resolveNoiseKinds } from "../sense/noise-kinds.js";
import type { LineOfSight } from "../sense/sight.js";
import type { Grid } from "../space/grid/grid.js";
import { checkBarkRules, type GivenBarkRules } from "./barks/bark-rules.js";
import type { AgentContext } from "./context.js";
import type { AgentEvent, OwnEvent } from "./events.js";
import type { Relations } from "./factions.js";
import { checkNeededParts, checkParts } from "./needed-parts.js";
import {
  type AgentOptions,
  type KindOptions,
  OPTIONS_OF_PARTS,
  type Part,
  WORLD_OPTIONS,
} from "./options.js";
import type { ThingSense, ThingSensor } from "./senses/things.js";
import { statesOf } from "./verbs/act.js";

/** The types that belong to a kind: its data, states, events, options and extra fields. They are inferred. */
export interface KindTypes {
  readonly data: unknown;
  readonly state: string;
  readonly event: { readonly type: string };
  /** The fields that its agents show, the options that they have and the fields that describe one, besides the usual. */
  readonly shown: object;
  readonly options: object;
  readonly spec: object;
}

/**
 * A kind of NPC, as `guardKind` or `defineKind` returns it. It is a definition, which any number of worlds can share.
 */
export interface Kind<Types extends KindTypes = KindTypes> {
  readonly name: string;
  /** The options that it accepts, and their ranges. */
  readonly options: Options;
  /** It is never set, and only carries the types. */
  readonly types?: Types;
}

/** The definition of a kind, for `defineKind`. Only `name`, `parts` and `tree` are required. */
export interface KindSpec<
  Data = unknown,
  Memory = undefined,
  Own extends Options = {},
  Event extends string = never,
  State extends string = string,
  Shown extends object = {},
  Common = undefined,
  Field extends string = string,
> {
  /** What errors call one, such as "dog". */
  readonly name: string;
  /** What its agents have, such as a body, sight or a belief. `Part` lists them. */
  readonly parts: readonly Part[];
  /** Its own options. One that has the name of a part's option replaces that declaration. */
  readonly options?: Own;
  /** The behaviour tree, or other decider, that each of its agents runs. */
  readonly tree: Behavior<AgentContext<Data, NoInfer<Memory>, NoInfer<Settings<Own>>, NoInfer<Common>>>;
  /** The types of event that its actions emit, for the compiler. */
  readonly events?: readonly Event[];
  /** The names of its states, for the compiler and the inspector. An agent starts in the last one. */
  readonly states?: readonly State[];
  /** Its relations in a world that declares no factions. By default it hunts the player if it has a belief, and otherwise reports the player. */
  readonly relations?: Partial<Omit<Relations, "allies">>;
  /**
   * In a world that declares no factions, it then also hunts each other kind that has a body and is not hostile. Those
   * that have an attack in their tree hunt it in turn, and the rest fear it. See `asAttack`.
   */
  readonly isHostile?: boolean;
  /** Lets it sense things, such as trees and fruit. `thingSense` makes one. */
  readonly things?: ThingSense;
  /** Whether it sees every other agent and hears its allies' everyday noises. Other kinds sense only the factions that they heed. */
  readonly sensesAll?: boolean;
  /** Whether its agents have the player's faction, and the passes that the player is taken to have, unless they are given others. */
  readonly sidesWithPlayer?: boolean;

  /** Makes the state that all its agents in one world share. It is plain data, and is saved. */
  readonly setUp?: (grid: Grid, positions: readonly Point[]) => Common;
  /**
   * More fields that describe one agent. `memory` is given them, and checks them. They are not saved, so on restoring,
   * each is taken from the saved memory's field of the same name.
   */
  readonly fields?: readonly Field[];
  /** Makes one agent's own state. It is plain data, and is saved. */
  readonly memory?: (spawn: Spawn<Common>) => Memory;
  /** The fields of its memory that peers can see, as they would by its manner. */
  readonly visible?: readonly NoInfer<keyof Memory & string>[];
  /** The facing of an agent that is given none. By default, 0. */
  readonly facing?: (random: Random, spec: Spawn["spec"]) => number;
  /** Fields to add to each of `world.agents`. */
  readonly show?: (context: AgentContext<Data, Memory, Settings<Own>, Common>) => Shown;

  /** Does its own work before and after its tree. `runTree` takes the seconds since it was last called. */
  readonly think?: (
    context: AgentContext<Data, Memory, Settings<Own>, Common>,
    runTree: (dt: number) => void,
  ) => void;
  /** Its state, while its tree names none. */
  readonly stateOf?: (context: AgentContext<Data, Memory, Settings<Own>, Common>) => string;
  /** Adds its own notes to the trace, and may return the label and the meters to show. */
  readonly explain?: (context: AgentContext<Data, Memory, Settings<Own>, Common>) => TraceSummary | void;
  /** The labels that `explain` can return, for the inspector's breakpoints. By default, its states. */
  readonly labels?: readonly string[];
  /** Called when an agent is suspended or removed, after its tree has been aborted. */
  readonly stop?: (context: AgentContext<Data, Memory, Settings<Own>, Common>) => void;
  /** Called by `forgetTarget` before the agent forgets. Returning true aborts its tree. */
  readonly forget?: (context: AgentContext<Data, Memory, Settings<Own>, Common>, target: string) => boolean;

  /**
   * Makes a kind like this one that calls none of the game's functions. The first world with this kind plays a few seconds
   * with that one, unseen, so that the code is compiled before it is needed. `place` is some open floor.
   */
  readonly standIn?: (place: Point) => Kind;

  /** What a save's memory and common state must look like. Without one, memory must have the fields of a new agent's. */
  readonly shapes?: KindShapes<NoInfer<Memory>, NoInfer<Common>>;
  /** Plain data that its memory and common state depend on, besides its tree. If a patch changes it, they start afresh. */
  readonly outline?: unknown;
  /**
   * When an agent starts afresh after a patch, this returns the memory to keep. Fields that `saved` lacks are filled in
   * from `fresh`. Without it, a changed tree or outline gives the fresh memory.
   */
  readonly carryOver?: (saved: Memory, fresh: Memory) => Memory;
}

/** What a kind's saved state must look like. Saved state that fails any of these starts afresh. */
export interface KindShapes<Memory = unknown, Common = unknown> {
  readonly memory?: Shape;
  readonly common?: Shape;
  /** Whether a memory that has its shape can go on as it is. `heeded` are the factions that the agent has a ladder for. */
  readonly canResume?: (memory: Memory, heeded: readonly string[]) => boolean;
  /** Whether a common state that has its shape can go on, on a level that has been patched. */
  readonly suitsLevel?: (common: Common, grid: Grid) => boolean;
}

/** What a new agent's memory is made from. */
export interface Spawn<Common = undefined> {
  /** What errors call it, such as `agents[2]`. */
  readonly name: string;
  readonly position: Point;
  /** The description that it was given. */
  readonly spec: Readonly<Record<string, unknown>>;
  readonly random: Random;
  readonly common: Common;
}

/** What a kind's `explain` can return: the label and the meters that the inspector shows for an agent. */
export interface TraceSummary {
  readonly label?: string;
  readonly meters?: TraceNote["values"];
}

/** The agent who is looking at a target, as your `suspicion` function receives it. */
export interface Onlooker<Data = unknown> {
  readonly id: string;
  readonly position: Point;
  readonly data: Data;
  /** Its state, so that any search can make it look more closely. */
  readonly state: string;
  /** Whether it is hunting this very target already. */
  readonly isHunting: boolean;
}

/** The settings of a kind that are code. A save cannot hold them, so restoring takes them again. */
export interface KindFunctions<Data = unknown> {
  /** Replaces the kind's tree. A function is given that tree, to build on. */
  readonly tree?:
    Behavior<AgentContext<Data>> | ((usual: Behavior<AgentContext<Data>>) => Behavior<AgentContext<Data>>);
  readonly lineOfSight?: LineOfSight;
  /** Multiplies how fast a sighting raises awareness: 0 for somebody who belongs here, 1 for an intruder. */
  readonly suspicion?: (sighting: Sighting, onlooker: Onlooker<Data>) => number;
}

/** What any kind can be given, besides its options. */
export interface KindSettings<Data = unknown, Event extends string = never>
  extends KindFunctions<Data>, LadderSpec {
  /** Parts to add to the kind's own. */
  readonly parts?: readonly Part[];
  /** The types of event that a tree of your own emits. This is for the compiler. */
  readonly events?: readonly Event[];
  /** The kinds of noise, or event. Once any is declared, others are refused, except the built-in "gunshot". */
  readonly noiseKinds?: GivenNoiseKinds;
  /** The `source`s, besides agents and targets that it trusts, whose everyday noises are ignored. */
  readonly allies?: readonly string[];
  /** The keys that the player is taken to have, so that belief passes those locked doors. */
  readonly targetKeys?: readonly string[];
  /** The passes of each agent that is not given its own. */
  readonly passes?: readonly string[];
  /** The places by which a target can leave the level. Those who share a belief cover them in a hunt. */
  readonly exits?: readonly Point[];
  /** Changes to the priority and the timing of barks, and meanings of your own. */
  readonly barkRules?: GivenBarkRules;
}

/** A kind as the engine reads it. */
export interface Definition extends Kind {
  readonly spec: KindSpec<unknown, unknown, {}, string, string, object, unknown>;
  readonly settings: KindSettings<unknown, string>;
  /** The options that it was given values for. */
  readonly given: Partial<KindOptions & AgentOptions>;
  readonly has: Readonly<Record<Part, boolean>>;
  readonly tree: Behavior<AgentContext>;
  readonly things: ThingSensor | undefined;
  /** The states that its agents can report to the trace. */
  readonly labels: readonly string[];
}

export const KIND_FUNCTIONS = ["tree", "lineOfSight", "suspicion"] as const;
const SETTINGS = [
  ...KIND_FUNCTIONS,
  ...LADDER_FIELDS,
  "parts",
  "events",
  "noiseKinds",
  "allies",
  "targetKeys",
  "passes",
  "exits",
  "barkRules",
];
const HOOKS = [
  "standIn",
  "setUp",
  "memory",
  "facing",
  "show",
  "think",
  "stateOf",
  "explain",
  "stop",
  "forget",
  "carryOver",
] as const;
const FIELDS = [
  "name",
  "parts",
  "options",
  "tree",
  "events",
  "states",
  "labels",
  "relations",
  "isHostile",
  "things",
  "sensesAll",
  "sidesWithPlayer",
  "fields",
  "visible",
  "shapes",
  "outline",
];

/**
 * Creates a kind of NPC from parts and a behaviour tree. A world then steps, moves, saves and traces its agents.
 * `settings` holds values for its options, and any of `KindSettings`.
 *
 * A ready-made branch whose parts the kind lacks throws an `InputError`.
 *
 * | Branch | Needs |
 * | --- | --- |
 * | `patrol`, `takePosition` | `body` |
 * | `freeze` | `fear` |
 * | `flee` | `body`, `sight` |
 * | `chase`, `search`, `sweep`, `investigate`, `fetchHelp` | `body`, `belief` |
 * | `shoot` | `sight`, `belief` |
 * | `charge` | `body`, `sight`, `belief` |
 * | `guardTree` | `body`, `belief`, `fear` |
 */
export function defineKind<
  Data = unknown,
  Memory = undefined,
  Own extends Options = {},
  const Event extends string = never,
  const State extends string = string,
  Shown extends object = {},
  Common = undefined,
  const Field extends string = string,
>(
  spec: KindSpec<Data, Memory, Own, Event, State, Shown, Common, Field>,
  settings: KindSettings<NoInfer<Data>, NoInfer<Event>> &
    Partial<KindOptions & AgentOptions & NoInfer<Settings<Own>>> = {},
): Kind<{
  data: Data;
  state: State;
  event: AgentEvent | OwnEvent<NoInfer<Event>>;
  shown: Shown;
  options: Settings<Own>;
  spec: string extends Field ? {} : Partial<Record<Field, unknown>>;
}> {
  checkObject("A kind", spec);
  checkFields("field of a kind", spec, [...FIELDS, ...HOOKS]);
  checkText("A kind's name", spec.name);
  checkObject(`The options of a ${spec.name}`, settings);
  const { parts: added = [], tree = spec.tree, allies = [], passes = [], noiseKinds = {} } = settings;
  const has = readParts(spec.parts, added);
  const options: Options = Object.assign(
    {},
    ...Object.entries(OPTIONS_OF_PARTS).map(([part, declared]) => has[part as Part] && declared),
    WORLD_OPTIONS,
    spec.options,
  );
  checkFields("option", settings, [...SETTINGS, ...Object.keys(options)]);
  pickOptions(options, settings);
  ladderRules(settings);
  resolveNoiseKinds(noiseKinds);
  checkTexts("allies", allies);
  checkTexts("passes", passes);
  checkTexts("labels", spec.labels ?? []);
  checkPoints("exits", settings.exits ?? []);
  checkBarkRules(settings.barkRules ?? {});
  for (const name of HOOKS) if (spec[name] !== undefined) checkFunction(name, spec[name]);
  for (const name of KIND_FUNCTIONS.slice(1))
    if (settings[name] !== undefined) checkFunction(name, settings[name]);
  const whole = typeof tree === "function" ? tree(spec.tree as never) : tree;
  checkBehavior("tree", whole as Behavior<never>);
  checkNeededParts(spec.name, has, whole as Behavior<never>);
  const given = changesTo(options, settings);
  return {
    name: spec.name,
    options,
    spec,
    settings: { ...settings },
    given,
    has,
    tree: whole,
    things: spec.things,
    labels: spec.labels ?? [...statesOf(whole as Behavior<AgentContext>), ...(spec.states ?? [])],
  } as Kind<never>;
}

/** A belief works from what has dawned on the agent, so it brings awareness with it. */
function readParts(own: readonly Part[], added: readonly Part[]): Definition["has"] {
  const known = Object.keys(OPTIONS_OF_PARTS) as Part[];
  for (const list of [own, added]) checkParts(list);
  const parts = [...own, ...added];
  if (parts.includes("belief")) parts.push("awareness");
  return Object.fromEntries(known.map((part) => [part, parts.includes(part)])) as Definition["has"];
}

export function definitionOf(name: string, kind: Kind): Definition {
  if (!(kind as Definition)?.has) refuse(name, "a kind, such as guardKind() or defineKind() gives", kind);
  return kind as Definition;
}
