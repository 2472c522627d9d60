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

/** Given to the squad or the kind, these hold for every guard. Given to one guard, they hold for it alone. */
export const GUARD_OPTIONS = AGENT_OPTIONS;
/** These hold for the squad or the kind as a whole. */
export const SQUAD_OPTIONS = { ...HUNT_OPTIONS, ...WORLD_OPTIONS } satisfies Options;

export type GuardOptions = Settings<typeof GUARD_OPTIONS>;
export type SquadOptions = Settings<typeof SQUAD_OPTIONS>;
export type GuardContext<Data = unknown> = AgentContext<Data>;
/** Those of the usual tree. */
export type GuardState = "flee" | "afraid" | "chase" | "search" | "investigate" | "patrol";

export interface GuardSettings<Data = unknown, Event extends string = never>
  extends KindSettings<Data, Event>, Partial<GuardOptions & KindOptions> {}

export type GuardKind<Data = unknown, State extends string = string, Event extends string = never> = Kind<{
  data: Data;
  state: State;
  event: AgentEvent | OwnEvent<Event>;
  shown: {};
  options: {};
  spec: {};
}>;

/** Patrols, looks into what it hears, chases and searches for those whom its faction hunts, and runs from those it fears. */
export function guardKind<Data = unknown>(
  settings?: GuardSettings<Data> & { readonly tree?: undefined },
): GuardKind<Data, GuardState>;
export function guardKind<Data = unknown, const Event extends string = never>(
  settings: GuardSettings<Data, Event>,
): GuardKind<Data, string, Event>;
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
