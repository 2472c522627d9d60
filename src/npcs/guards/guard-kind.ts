// A guard has every part. Its tree is in `behaviors/`.
import type { Options, Settings } from "../../core/options.js";
import type { Behavior } from "../../decide/behavior.js";
import { selector } from "../../decide/tree/selector.js";
import {
  AGENT_OPTIONS,
  type AgentContext,
  type AgentEvent,
  defineKind,
  HUNT_OPTIONS,
  type Kind,
  type KindOptions,
  type KindSettings,
  type OwnEvent,
  WORLD_OPTIONS,
} from "../../world/index.js";
import { flee } from "./behaviors/flee.js";
import { guardTree } from "./behaviors/guard-tree.js";

/**
 * The options that can differ from guard to guard, such as speed, sight and skill. Give them to `createSquad` or
 * `guardKind` for every guard, or in one guard's spec for that guard alone.
 */
export const GUARD_OPTIONS = AGENT_OPTIONS;
/**
 * The options of `createSquad` and `guardKind` that apply to all the guards together, such as the length of a search
 * and how they work as a team.
 */
export const SQUAD_OPTIONS = { ...HUNT_OPTIONS, ...WORLD_OPTIONS } satisfies Options;

/** A value for each of `GUARD_OPTIONS`, as in `guard.options`. */
export type GuardOptions = Settings<typeof GUARD_OPTIONS>;
/** A value for each of `SQUAD_OPTIONS`, as in `squad.options`. */
export type SquadOptions = Settings<typeof SQUAD_OPTIONS>;
/**
 * What the actions and conditions of a guard's tree receive: the `guard`, its `knowledge`, the `grid` as the guard
 * remembers it, and the `time`. It holds nothing that the guard has not sensed or been told. Pass it to functions such
 * as `walkTo`, `lookAt` and `emit` to act.
 */
export type GuardContext<Data = unknown> = AgentContext<Data>;
/**
 * What a guard with the default tree is doing, as shown by `guard.state`. The first state that applies wins.
 *
 * - `afraid`: fear has paralysed it.
 * - `flee`: it has seen a faction that it fears. This happens only in a world, never in a squad.
 * - `chase`: it has spotted a target, or a guard who shares its belief has.
 * - `search`: it responds to a lost target, a gunshot, evidence or a report.
 * - `investigate`: it is looking into a noise or a glimpse.
 * - `patrol`: none of the above applies.
 *
 * After `suspendGuard`, `guard.state` is "suspended".
 */
export type GuardState = "flee" | "afraid" | "chase" | "search" | "investigate" | "patrol";

/**
 * The settings of `guardKind` and `createSquad`: any of `GUARD_OPTIONS` and `SQUAD_OPTIONS`, a `tree`, and the other
 * `KindSettings`. All are optional.
 */
export interface GuardSettings<Data = unknown, Event extends string = never>
  extends KindSettings<Data, Event>, Partial<GuardOptions & KindOptions> {}

/** The definition of a guard that `guardKind` returns, for the `kinds` of `createWorld`. */
export type GuardKind<Data = unknown, State extends string = string, Event extends string = never> = Kind<{
  data: Data;
  state: State;
  event: AgentEvent | OwnEvent<Event>;
  shown: {};
  options: {};
  spec: {};
}>;

/**
 * Defines a kind of guard for `createWorld`. The guard patrols, investigates noises, and chases and searches for the
 * factions that its own faction hunts. It runs from the factions that its own faction fears.
 */
export function guardKind<Data = unknown>(
  settings?: GuardSettings<Data> & { readonly tree?: undefined },
): GuardKind<Data, GuardState>;
/**
 * Defines a kind of guard that runs your own behaviour `tree`, for `createWorld`. List the event types that your tree
 * emits in `events`, so that the compiler knows them.
 */
export function guardKind<Data = unknown, const Event extends string = never>(
  settings: GuardSettings<Data, Event>,
): GuardKind<Data, string, NoInfer<Event>>;
export function guardKind(settings: object = {}): Kind {
  return guardKindWith(selector(flee(), guardTree()), settings);
}

/** A squad fears nobody, so it is given a tree without `flee`. */
export function guardKindWith(tree: Behavior<AgentContext>, settings: GuardSettings): Kind {
  return defineKind(
    {
      name: "guard",
      parts: ["body", "sight", "hearing", "belief", "fear", "ladder"],
      options: { forewarned: HUNT_OPTIONS.forewarned, barks: HUNT_OPTIONS.barks },
      states: ["patrol"],
      tree,
      standIn: () => guardKindWith(tree, { roams: true }),
    },
    settings,
  );
}
