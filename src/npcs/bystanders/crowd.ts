// A crowd is a world of one faction of bystanders.
import { checkFields, checkList, checkObject } from "../../core/checks.js";
import { pickOptions } from "../../core/options.js";
import { engineAtRest } from "../../core/stepper.js";
import { checkWatchmen, type Watchman } from "../../sense/truth.js";
import type { Grid } from "../../space/grid/grid.js";
import {
  addAgent,
  type AgentView,
  type BodySpec,
  createWorldOfKind,
  type OwnEvent,
  type Placement,
  removeAgent,
  stepWorld,
  tuneKind,
  type World,
  type WorldInput,
} from "../../world/index.js";
import {
  type BystanderEvent,
  type BystanderKind,
  bystanderKind,
  type BystanderSettings,
  type BystanderShown,
  type BystanderState,
  type BystanderTraits,
} from "./bystander-kind.js";
import { BYSTANDER_OPTIONS, type BystanderOptions } from "./options.js";

export type Bystander<Data = unknown, State extends string = string> = AgentView<
  Data,
  State,
  BystanderOptions
> &
  BystanderShown;
export interface BystanderSpec<Data = unknown>
  extends BodySpec<Data>, BystanderTraits, Partial<BystanderOptions> {}

export interface CrowdSpec<Data = unknown, Event extends string = never> extends BystanderSettings<
  Data,
  Event
> {
  readonly seed?: number;
  readonly bystanders: readonly BystanderSpec<Data>[];
}

/** A handle on some bystanders, their level and what they do. */
export interface Crowd<
  Data = unknown,
  State extends string = string,
  Event extends string = never,
> extends World<{ bystander: BystanderKind<Data, State, Event> }> {
  /** A new list whenever one is added or removed, so it is safe to remove one while looping over it. */
  readonly bystanders: readonly Bystander<Data, State>[];
}

export interface CrowdInput extends Pick<WorldInput, "targets" | "noises" | "objects" | "words"> {
  /** The guards, on every frame. `squad.guards` will do. */
  readonly guards?: readonly Watchman[];
  /** Where bystanders really are. The built-in mover leaves these alone for this frame. */
  readonly bystanders?: readonly Placement[];
}

export type CrowdEvent<Event extends string = never> = (BystanderEvent | OwnEvent<Event>) & {
  /** The bystander's id. */
  readonly bystander: string;
  /** On the crowd's clock. */
  readonly time: number;
};

/** A crowd with any data, states and events. */
type AnyCrowd = Crowd<unknown, string, string>;

const INPUTS = ["targets", "noises", "objects", "words", "guards", "bystanders"];

export function createCrowd<Data = unknown>(
  grid: Grid,
  spec: CrowdSpec<Data> & { readonly tree?: undefined },
): Crowd<Data, BystanderState>;
export function createCrowd<Data = unknown, const Event extends string = never>(
  grid: Grid,
  spec: CrowdSpec<Data, Event>,
): Crowd<Data, string, Event>;
export function createCrowd(grid: Grid, spec: object): Crowd {
  checkObject("createCrowd's second argument", spec);
  const { seed, bystanders, ...settings } = spec as CrowdSpec;
  const kind = bystanderKind(settings);
  checkList("bystanders", bystanders);
  return asCrowd(createWorldOfKind("Crowd", grid, kind, bystanders, seed));
}

export function asCrowd(world: World): Crowd {
  return Object.defineProperty(world, "bystanders", {
    enumerable: true,
    get: () => world.agents,
  }) as unknown as Crowd;
}

/** `stepWorld`, with "bystanders" for "agents" in its input and "bystander" for "agent" in its events. */
export function stepCrowd<Event extends string = never>(
  crowd: Crowd<unknown, string, Event>,
  dt: number,
  input: CrowdInput = {},
): CrowdEvent<Event>[] {
  engineAtRest("Crowd", crowd, "stepCrowd");
  checkObject("stepCrowd's input", input);
  checkFields("input", input, INPUTS);
  const { targets, noises, objects, words, guards: watchmen = [], bystanders: agents } = input;
  checkWatchmen("guards", watchmen);
  const events = stepWorld(crowd as AnyCrowd, dt, { targets, noises, objects, words, watchmen, agents });
  return events.map(
    ({ type, agent, ...details }) => ({ type, bystander: agent, ...details }) as CrowdEvent<Event>,
  );
}

/** So that an error names the function that was called. */
function checked(crowd: AnyCrowd, caller: string): AnyCrowd {
  engineAtRest("Crowd", crowd, caller);
  return crowd;
}

export function addBystander<Data, State extends string>(
  crowd: Crowd<Data, State, string>,
  spec: BystanderSpec<Data>,
): Bystander<Data, State> {
  return addAgent(checked(crowd, "addBystander"), spec) as Bystander<Data, State>;
}

/** Its place and its partner are freed. */
export function removeBystander(crowd: AnyCrowd, id: string): void {
  removeAgent(checked(crowd, "removeBystander"), id);
}

/** Changes any of `BYSTANDER_OPTIONS` for everybody, whatever each had of its own. Returns the crowd's, as they then are. */
export function tuneCrowd(crowd: AnyCrowd, changes: Partial<BystanderOptions> = {}): BystanderOptions {
  return pickOptions(BYSTANDER_OPTIONS, tuneKind(checked(crowd, "tuneCrowd"), "bystander", changes));
}
