// A squad is a world of one faction of guards.
import { checkFields, checkList, checkObject } from "../../core/checks.js";
import { type Options, pickOptions, type Settings } from "../../core/options.js";
import { engineAtRest } from "../../core/stepper.js";
import {
  addAgent,
  type AgentEvent,
  type AgentView,
  type BodySpec,
  createWorldOfKind,
  FIXED_OPTIONS,
  type KindFunctions,
  optionsOfKind,
  optionsWithout,
  type OwnEvent,
  type Placement,
  removeAgent,
  resumeAgent,
  setAgentKeys,
  stepWorld,
  suspendAgent,
  tuneAgent,
  tuneKind,
  type World,
  type WorldInput,
} from "../../world/index.js";
import { guardTree } from "./behaviors/guard-tree.js";
import {
  GUARD_OPTIONS,
  type GuardKind,
  guardKindWith,
  type GuardOptions,
  type GuardSettings,
  type GuardState,
  SQUAD_OPTIONS,
  type SquadOptions,
} from "./guard-kind.js";

export type Guard<Data = unknown, State extends string = string> = AgentView<Data, State>;
export type SquadFunctions<Data = unknown> = KindFunctions<Data>;
export interface GuardSpec<Data = unknown> extends BodySpec<Data>, Partial<GuardOptions> {}

export interface SquadSpec<Data = unknown, Event extends string = never> extends GuardSettings<Data, Event> {
  readonly seed?: number;
  readonly guards: readonly GuardSpec<Data>[];
}

/** A handle on some guards, their level and their definition. */
export interface Squad<
  Data = unknown,
  State extends string = string,
  Event extends string = never,
> extends World<{ guard: GuardKind<Data, State, Event> }> {
  /** Those that are not each guard's own. `tuneSquad` changes them. */
  readonly options: SquadOptions;
  /** A new list whenever a guard is added or removed, so it is safe to remove one while looping over it. */
  readonly guards: readonly Guard<Data, State>[];
}

export interface SquadInput extends Pick<WorldInput, "targets" | "noises" | "objects" | "reports" | "words"> {
  /** Where guards really are. The built-in mover leaves these alone for this frame. */
  readonly guards?: readonly Placement[];
}

export type SquadEvent<Event extends string = never> = (AgentEvent | OwnEvent<Event>) & {
  /** The guard's id. */
  readonly guard: string;
  /** On the squad's clock. */
  readonly time: number;
};
export type SquadEventType = SquadEvent["type"];

/** A squad with any data, states and events. */
type AnySquad = Squad<unknown, string, string>;

const INPUTS = ["targets", "noises", "objects", "reports", "words", "guards"];

export function createSquad<Data = unknown>(
  grid: World["grid"],
  spec: SquadSpec<Data> & { readonly tree?: undefined },
): Squad<Data, GuardState>;
export function createSquad<Data = unknown, const Event extends string = never>(
  grid: World["grid"],
  spec: SquadSpec<Data, Event>,
): Squad<Data, string, Event>;
export function createSquad(grid: World["grid"], spec: object): Squad {
  checkObject("createSquad's second argument", spec);
  const { seed, guards, ...settings } = spec as SquadSpec;
  const kind = guardKindWith(guardTree(), settings);
  checkList("guards", guards);
  return asSquad(createWorldOfKind("Squad", grid, kind, guards, seed));
}

export function asSquad(world: World): Squad {
  return Object.defineProperties(world, {
    guards: { enumerable: true, get: () => world.agents },
    options: { enumerable: true, get: () => pickOptions(SQUAD_OPTIONS, optionsOfKind(world, "guard")) },
  }) as unknown as Squad;
}

/** `stepWorld`, with "guards" for "agents" in its input and "guard" for "agent" in its events. */
export function stepSquad<Event extends string = never>(
  squad: Squad<unknown, string, Event>,
  dt: number,
  input: SquadInput = {},
): SquadEvent<Event>[] {
  engineAtRest("Squad", squad, "stepSquad");
  checkObject("stepSquad's input", input);
  checkFields("input", input, INPUTS);
  const { targets, noises, objects, reports, words, guards: agents } = input;
  const events = stepWorld(squad as AnySquad, dt, { targets, noises, objects, reports, words, agents });
  return events.map(
    ({ type, agent, ...details }) => ({ type, guard: agent, ...details }) as SquadEvent<Event>,
  );
}

/** So that an error names the function that was called. */
function checked(squad: AnySquad, caller: string): AnySquad {
  engineAtRest("Squad", squad, caller);
  return squad;
}

export function addGuard<Data, State extends string>(
  squad: Squad<Data, State, string>,
  spec: GuardSpec<Data>,
): Guard<Data, State> {
  return addAgent(checked(squad, "addGuard"), spec) as Guard<Data, State>;
}

export function removeGuard(squad: AnySquad, id: string): void {
  removeAgent(checked(squad, "removeGuard"), id);
}

export function suspendGuard(squad: AnySquad, id: string): void {
  suspendAgent(checked(squad, "suspendGuard"), id);
}

export function resumeGuard(squad: AnySquad, id: string): void {
  resumeAgent(checked(squad, "resumeGuard"), id);
}

export function setGuardKeys(squad: AnySquad, id: string, keys: readonly string[]): void {
  setAgentKeys(checked(squad, "setGuardKeys"), id, keys);
}

export function tuneGuard(squad: AnySquad, id: string, changes: Partial<GuardOptions>): void {
  tuneAgent(checked(squad, "tuneGuard"), id, changes);
}

/** All the options that can change while a squad is at work. */
export const SQUAD_TUNING = /* @__PURE__ */ optionsWithout(
  { ...GUARD_OPTIONS, ...SQUAD_OPTIONS },
  FIXED_OPTIONS,
) satisfies Options;

type Tuned = Settings<typeof SQUAD_TUNING>;

/** Changes options for the squad and every guard, whatever each had of its own. Returns the squad's, as they then are. */
export function tuneSquad(squad: AnySquad, changes: Partial<Tuned> = {}): Tuned {
  return pickOptions(SQUAD_TUNING, tuneKind(checked(squad, "tuneSquad"), "guard", changes));
}
