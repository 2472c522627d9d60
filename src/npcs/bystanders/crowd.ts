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

/** One member of a crowd, as the game sees it. You may write to `data` and to the levels in `needs`. */
export type Bystander<Data = unknown, State extends string = string> = AgentView<
  Data,
  State,
  BystanderOptions
> &
  BystanderShown;
/** Describes one bystander to add to a crowd. Only `position` is required. Options apply to this bystander alone. */
export interface BystanderSpec<Data = unknown>
  extends BodySpec<Data>, BystanderTraits, Partial<BystanderOptions> {}

/** The second argument of `createCrowd`: the bystanders, and the settings that they share. */
export interface CrowdSpec<Data = unknown, Event extends string = never> extends BystanderSettings<
  Data,
  Event
> {
  /** The seed for all of the crowd's random choices. */
  readonly seed?: number;
  readonly bystanders: readonly BystanderSpec<Data>[];
}

/** A world that contains only bystanders. Create one with `createCrowd`. Every function for worlds also takes it. */
export interface Crowd<
  Data = unknown,
  State extends string = string,
  Event extends string = never,
> extends World<{ bystander: BystanderKind<Data, State, Event> }> {
  /** The members. Adding or removing one makes a new list, so you can remove bystanders while looping over it. */
  readonly bystanders: readonly Bystander<Data, State>[];
}

/**
 * What the game tells a crowd in one frame. Pass `targets`, `objects` and `guards` on every frame. Pass each of the
 * `noises` and `words` once. An act or object that lasts for a single frame is not missed.
 */
export interface CrowdInput extends Pick<WorldInput, "targets" | "noises" | "objects" | "words"> {
  /** Guards outside the crowd, for bystanders to see and run to. You can pass `squad.guards`. */
  readonly guards?: readonly Watchman[];
  /** The real positions of bystanders that your game moves. Earshot does not move these in this frame. */
  readonly bystanders?: readonly Placement[];
}

/** An event that `stepCrowd` returns: a `BystanderEvent`, with the bystander's id and the time. */
export type CrowdEvent<Event extends string = never> = (BystanderEvent | OwnEvent<Event>) & {
  /** The bystander's id. */
  readonly bystander: string;
  /** When it happened, in seconds on the crowd's clock. */
  readonly time: number;
};

/** A crowd with any data, states and events. */
type AnyCrowd = Crowd<unknown, string, string>;

const INPUTS = ["targets", "noises", "objects", "words", "guards", "bystanders"];

/**
 * Creates a crowd, which is a world that contains only bystanders. To mix civilians with other NPCs, use
 * `bystanderKind` and `createWorld` instead.
 *
 * Throws an `InputError` if a script names a place, instruction or need that does not exist.
 */
export function createCrowd<Data = unknown>(
  grid: Grid,
  spec: CrowdSpec<Data> & { readonly tree?: undefined },
): Crowd<Data, BystanderState>;
/** Creates a crowd whose bystanders run your own behaviour `tree`. Their `state` can then be any string. */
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

/**
 * Advances a crowd by `dt` seconds, and returns the events of that time. Call it once a frame.
 *
 * Bystanders think 30 times a second at any frame rate. Bad input throws an `InputError` and changes nothing.
 */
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

/** Adds a bystander to a crowd between two steps, and returns the bystander. */
export function addBystander<Data, State extends string>(
  crowd: Crowd<Data, State, string>,
  spec: BystanderSpec<Data>,
): Bystander<Data, State> {
  return addAgent(checked(crowd, "addBystander"), spec) as Bystander<Data, State>;
}

/** Removes a bystander between two steps. This ends its conversation and frees the place that it was using. */
export function removeBystander(crowd: AnyCrowd, id: string): void {
  removeAgent(checked(crowd, "removeBystander"), id);
}

/**
 * Changes any of `BYSTANDER_OPTIONS` for the whole crowd, replacing values that single bystanders were given. Returns
 * the crowd's options after the change.
 */
export function tuneCrowd(crowd: AnyCrowd, changes: Partial<BystanderOptions> = {}): BystanderOptions {
  return pickOptions(BYSTANDER_OPTIONS, tuneKind(checked(crowd, "tuneCrowd"), "bystander", changes));
}
