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

/**
 * One guard as the game reads it, from `squad.guards`. Each step updates this same object.
 *
 * Its position and facing are interpolated between ticks, so they are smooth at any frame rate and trail by up to one
 * tick. Its `data` starts as a copy of the data that you gave. You may write to it, and it is saved.
 */
export type Guard<Data = unknown, State extends string = string> = AgentView<Data, State>;
/**
 * The functions that you can give a squad: `tree`, `lineOfSight` and `suspicion`. A save cannot hold code, so pass them
 * to `restoreSquad` again.
 *
 * - `suspicion` is called only for a target that is in view or touching the guard. If it returns 0, even a touch is
 *   ignored. A target that has been spotted stays spotted until it is lost.
 * - `lineOfSight` replaces the grid's test, both for spotting a target and for ruling cells out of a search. It must
 *   give the same answer to the same question, or runs will not repeat. During a search each guard calls it thousands
 *   of times a second, so keep it cheap. Guards choose where to go by the grid alone.
 */
export type SquadFunctions<Data = unknown> = KindFunctions<Data>;
/**
 * Describes one guard for `createSquad` or `addGuard`. Only `position` is required. Any of `GUARD_OPTIONS` that you
 * give here applies to this guard alone.
 */
export interface GuardSpec<Data = unknown> extends BodySpec<Data>, Partial<GuardOptions> {}

/** Describes a squad for `createSquad`: its guards, and the options and functions that they share. */
export interface SquadSpec<Data = unknown, Event extends string = never> extends GuardSettings<Data, Event> {
  /** The seed of the guards' random choices. The same seed and the same input give the same run. */
  readonly seed?: number;
  /** The guards that it starts with. `addGuard` adds more. */
  readonly guards: readonly GuardSpec<Data>[];
}

/**
 * A group of guards on one level, made by `createSquad`. A squad is a `World` with one faction of guards, so functions
 * that take a world, such as `habitsOf` and `tracksOf`, take a squad too.
 */
export interface Squad<
  Data = unknown,
  State extends string = string,
  Event extends string = never,
> extends World<{ guard: GuardKind<Data, State, Event> }> {
  /** The current values of `SQUAD_OPTIONS`. Use `tuneSquad` to change them. */
  readonly options: SquadOptions;
  /** The guards. Adding or removing one makes a new list, so you can remove a guard while you loop over it. */
  readonly guards: readonly Guard<Data, State>[];
}

/**
 * What the game tells `stepSquad` about one frame. Every list is optional.
 *
 * - `targets`: pass them on every frame, seen or not. A target that is off the map is not seen.
 * - `objects`: pass them on every frame. Guards who share a belief notice each object once between them. An object is
 *   noticed again if it is seen a cell or more from where it was, or comes back after its place was seen empty.
 * - `noises`, `reports` and `words`: pass each one once. Their `time` is on the clock `squad.time`.
 *
 * A target, an act or an object that you pass for a single frame counts at any frame rate. If that frame has no tick,
 * the next tick sees it as it was in that frame. So does a one-frame rise in visibility, and a one-frame move (of more
 * than a cell, for a target).
 */
export interface SquadInput extends Pick<WorldInput, "targets" | "noises" | "objects" | "reports" | "words"> {
  /**
   * The real positions of the guards that your game moves. The built-in mover skips these guards for this frame. A
   * guard that is put inside a wall, or is shut in a door, comes out at the nearest open cell.
   */
  readonly guards?: readonly Placement[];
}

/**
 * Something that a guard sensed, did or asks the game to do, as returned by `stepSquad`. Test its `type` to get the
 * other fields.
 *
 * | `type` | Meaning |
 * | --- | --- |
 * | `glimpsed`, `spotted` | Awareness of a `target` in view reached `glimpseAt`, or reached 1 |
 * | `lost` | A spotted `target` has been out of sight for `loseSeconds` |
 * | `heard` | A noise arrived from `direction`, in radians. Not sent for the direction of a spotted target in view |
 * | `noticed` | The guard saw evidence: an `object`, a door, a lamp or an empty post |
 * | `dismissed`, `gave-up` | An investigation found nothing, or the guard left a search that is running out of time |
 * | `opened` | The guard opened a `hidingPlace` |
 * | `open-door`, `close-door` | The guard asks the game to call `setDoor` for a `door` |
 * | `switch-on`, `switch-off` | The guard asks the game to call `setLight` for a `light` |
 * | `began-action` | The guard began the `action` of a patrol stop |
 * | `took-link` | The guard came out at the far end of a `link`, at `position` |
 * | `stuck` | The guard is getting nowhere. It steps aside, and avoids that cell for a while |
 * | `frightened`, `paralysed`, `recovered` | A noise raised its fear, its fear reached 1, or its paralysis ended |
 * | `called` | The guard shouted what it knows, as a `word` |
 * | `bark` | The guard said something. See `BarkMeaning` |
 * | `alerted` | The guard reached another `alert` level. Only with `forewarned: false` |
 *
 * The branches `shoot`, `charge` and `attackByEar` describe their own events.
 */
export type SquadEvent<Event extends string = never> = (AgentEvent | OwnEvent<Event>) & {
  /** The guard's id. */
  readonly guard: string;
  /** On the squad's clock. */
  readonly time: number;
};
/** The name of any built-in event of a squad, such as "spotted". `SquadEvent` explains each one. */
export type SquadEventType = SquadEvent["type"];

/** A squad with any data, states and events. */
type AnySquad = Squad<unknown, string, string>;

const INPUTS = ["targets", "noises", "objects", "reports", "words", "guards"];

/**
 * Creates a squad of guards who patrol, investigate, chase and search on a grid. Call `stepSquad` on every frame.
 *
 * The spec takes `guards`, `seed`, any of `GUARD_OPTIONS` and `SQUAD_OPTIONS`, and the other `GuardSettings`. To take
 * the guards from a level's markers, use `squadOf`. To mix guards with other NPCs, use `guardKind` in a world.
 */
export function createSquad<Data = unknown>(
  grid: World["grid"],
  spec: SquadSpec<Data> & { readonly tree?: undefined },
): Squad<Data, GuardState>;
/**
 * Creates a squad of guards who run your own behaviour `tree`. List the event types that your tree emits in `events`,
 * so that the compiler knows them.
 */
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

/**
 * Advances a squad by `dt` seconds, and returns the events of that frame. Call it once on every frame.
 *
 * The guards sense, decide and move in fixed ticks, 30 a second, so the same input gives the same state at any frame
 * rate. `squad.time` is the sum of every `dt`. If `dt` is longer than `longestFrame`, only that much is simulated, and
 * the guards and their timers are paused for the rest.
 *
 * Bad input, such as an unknown id, throws an `InputError` and changes nothing. This is `stepWorld` with `guards` in
 * place of `agents` in the input, and `guard` in place of `agent` in the events.
 */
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

/**
 * Adds a guard to a squad, and returns it. The guard joins any hunt that the squad shares. If you give no `id`, the
 * squad makes one up, and it never makes up the same id twice.
 */
export function addGuard<Data, State extends string>(
  squad: Squad<Data, State, string>,
  spec: GuardSpec<Data>,
): Guard<Data, State> {
  return addAgent(checked(squad, "addGuard"), spec) as Guard<Data, State>;
}

/** Aborts a guard's current action, and removes the guard from its squad. */
export function removeGuard(squad: AnySquad, id: string): void {
  removeAgent(checked(squad, "removeGuard"), id);
}

/**
 * Knocks a guard out. The guard does not sense, decide or move until you call `resumeGuard`.
 *
 * The guard emits `lost` for any target that it had spotted. Its fear and its habituation to frights are cleared, with
 * no `recovered` event. For other guards to find the body, pass it to `stepSquad` in `objects`.
 */
export function suspendGuard(squad: AnySquad, id: string): void {
  suspendAgent(checked(squad, "suspendGuard"), id);
}

/** Wakes a guard that `suspendGuard` knocked out. It does nothing to a guard that is awake. */
export function resumeGuard(squad: AnySquad, id: string): void {
  resumeAgent(checked(squad, "resumeGuard"), id);
}

/** Replaces the keys that a guard carries. A guard plans paths through the locked doors that its keys fit. */
export function setGuardKeys(squad: AnySquad, id: string, keys: readonly string[]): void {
  setAgentKeys(checked(squad, "setGuardKeys"), id, keys);
}

/** Changes some of one guard's `GUARD_OPTIONS` during play. */
export function tuneGuard(squad: AnySquad, id: string, changes: Partial<GuardOptions>): void {
  tuneAgent(checked(squad, "tuneGuard"), id, changes);
}

/**
 * The options that `tuneSquad` can change during play. These are all of `GUARD_OPTIONS` and `SQUAD_OPTIONS` except
 * `sharedBelief`, `forewarned` and `targetOpensDoors`.
 */
export const SQUAD_TUNING = /* @__PURE__ */ optionsWithout(
  { ...GUARD_OPTIONS, ...SQUAD_OPTIONS },
  FIXED_OPTIONS,
) satisfies Options;

type Tuned = Settings<typeof SQUAD_TUNING>;

/**
 * Changes options for a squad and all of its guards during play, and returns the squad's values of `SQUAD_TUNING`. A
 * changed option also replaces any value that a guard had of its own.
 */
export function tuneSquad(squad: AnySquad, changes: Partial<Tuned> = {}): Tuned {
  return pickOptions(SQUAD_TUNING, tuneKind(checked(squad, "tuneSquad"), "guard", changes));
}
