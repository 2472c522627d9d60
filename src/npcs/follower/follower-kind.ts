// A follower keeps up with a leader, out of their way and out of enemies' sight. On each tick it senses, judges its place, and plans.
import { checkText } from "../../core/checks.js";
import { InputError, quote } from "../../core/input-error.js";
import { TICK_SECONDS, TICKS_PER_SECOND } from "../../core/stepper.js";
import { placeName } from "../../core/trace.js";
import {
  type AgentEvent,
  type AgentOptions,
  defineKind,
  type EventOf,
  figuresInView,
  isOnBeat,
  type Kind,
  type KindSettings,
  leaveHidingPlace,
  type OwnEvent,
  type Spawn,
  type TraceSummary,
  type WorldOptions,
} from "../../world/index.js";
import { followerPlans, wantsToHide } from "./behaviors/follower-plans.js";
import { distanceToEnemy, isFleeing, trackEnemies } from "./enemies.js";
import { trackLeader } from "./leader.js";
import { FOLLOWER_OPTIONS, type FollowerOptions } from "./options.js";
import { judgeStandingPlace } from "./places.js";
import { noteLooks } from "./search.js";
import {
  createMemory,
  FOLLOWER_MEMORY,
  type FollowerContext,
  type FollowerMemory,
  type FollowerShown,
} from "./state.js";

const STATES = ["flee", "hide", "cover", "give-way", "wait", "follow", "search", "lost", "idle"] as const;
export type FollowerState = (typeof STATES)[number];

export interface FollowerSettings<Data = unknown, Event extends string = never>
  extends
    KindSettings<Data, Event>,
    Partial<
      FollowerOptions &
        WorldOptions &
        Pick<
          AgentOptions,
          | "radius"
          | "opensDoors"
          | "closesDoors"
          | "doorPatience"
          | "torch"
          | "eyeHeight"
          | "verticalSightAngle"
        >
    > {}

export type FollowerKind<Data = unknown, State extends string = string, Event extends string = never> = Kind<{
  data: Data;
  state: State;
  event:
    | AgentEvent
    | EventOf<"lost-leader" | "cannot-follow", "position", "target">
    | EventOf<"found-leader", "position" | "target">
    | OwnEvent<Event>;
  shown: FollowerShown;
  options: FollowerOptions;
  /** The id of a target or of another agent. By default, the first target of its own faction that it sees. */
  spec: { leader?: string };
}>;

/** It sneaks within this many cells of an enemy that it knows of. */
const WARY_RANGE = 14;
/** What it has in mind is drawn in the trace this often. */
const TICKS_PER_PICTURE = 6;

/** Follows a leader, by what it sees and hears of them. */
export function followerKind<Data = unknown>(
  settings?: FollowerSettings<Data> & { readonly tree?: undefined },
): FollowerKind<Data, FollowerState>;
export function followerKind<Data = unknown, const Event extends string = never>(
  settings: FollowerSettings<Data, Event>,
): FollowerKind<Data, string, Event>;
export function followerKind(settings: object = {}): Kind {
  return defineKind<unknown, FollowerMemory, typeof FOLLOWER_OPTIONS, never, FollowerState, FollowerShown>(
    {
      name: "follower",
      standIn: () => followerKind(),
      parts: ["body", "sight", "hearing"],
      options: FOLLOWER_OPTIONS,
      relations: {},
      sensesAll: true,
      sidesWithPlayer: true,
      fields: ["leader"],
      memory: (spawn) => createMemory(leaderOf(spawn)),
      shapes: { memory: FOLLOWER_MEMORY },
      carryOver: ({ leader, order }, fresh) => ({ ...fresh, leader, order }),
      tree: followerPlans(),
      think,
      states: STATES,
      show: ({
        agent: {
          memory: { leader, fix, order, isSneaking },
        },
      }) => ({ leader, leaderPosition: fix?.position ?? null, order, isSneaking }),
      explain,
      stop: ({ agent }) =>
        void (agent.memory = { ...createMemory(agent.memory.leader), order: agent.memory.order }),
      forget({ agent }, target) {
        const { leader, order, enemies } = agent.memory;
        if (target === leader) agent.memory = { ...createMemory(null), order, enemies };
        else agent.memory.enemies = enemies.filter(({ id }) => id !== target);
        return target === leader;
      },
    },
    settings,
  );
}

function leaderOf({ name, spec }: Spawn): string | null {
  const leader = spec.leader as string | undefined;
  if (leader === undefined) return null;
  checkText(`${name}.leader`, leader);
  if (leader === spec.id)
    throw new InputError(`${name}.leader is ${quote(leader)}, which is its own id. Name somebody else.`);
  return leader;
}

function think(context: FollowerContext, runTree: (dt: number) => void): void {
  const { agent, time } = context;
  const { memory } = agent;
  const figures = figuresInView(context);
  trackLeader(context, figures);
  trackEnemies(context, figures);
  noteLooks(context);
  judgeStandingPlace(context);

  const isHiding = wantsToHide(context);
  if (!isHiding) memory.taken = [];
  if (!isHiding || memory.watchedAt === time) memory.cover = null;
  if (!isHiding && agent.hidingPlace !== null) leaveHidingPlace(context);
  if (!memory.isBehind) Object.assign(memory, { heldSince: null, dashUntil: -Infinity });
  memory.isSneaking = hasCauseToSneak(context) && !isInHaste(context);
  runTree(TICK_SECONDS);
}

function hasCauseToSneak(context: FollowerContext): boolean {
  const { memory, position } = context.agent;
  return (
    wantsToHide(context) ||
    Boolean(memory.fix?.isCrouching) ||
    distanceToEnemy(context, position) < WARY_RANGE
  );
}

function isInHaste(context: FollowerContext): boolean {
  const { agent, time } = context;
  const { isHurrying, order, heldSince, watchedAt } = agent.memory;
  const isCatchingUp = isHurrying && order === "follow" && heldSince === null && !wantsToHide(context);
  return isCatchingUp || isFleeing(context) || watchedAt === time;
}

function explain(context: FollowerContext): TraceSummary {
  const { leader, fix, enemies, gap } = context.agent.memory;
  const known = fix ? [{ id: leader ?? "leader", position: fix.position }, ...enemies] : enemies;
  for (const { id: label, position: at } of isOnBeat(context, TICKS_PER_PICTURE) ? known : [])
    context.trace!({
      stage: "believed",
      part: "memory",
      label,
      says: `takes ${label} to be at ${placeName(at)}`,
      isAside: true,
      lasts: TICKS_PER_PICTURE / TICKS_PER_SECOND,
      draw: { shape: "point", at },
      layer: "belief",
    });
  return { meters: { gap } };
}
