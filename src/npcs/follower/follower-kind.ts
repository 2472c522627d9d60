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
/**
 * What a follower is doing. When several states apply, the earliest in this list wins.
 *
 * - `"flee"`: an enemy is running at it, or sees it from within 2.5 cells.
 * - `"hide"`: the leader is in a hiding place, or it was told to hide. It uses another hiding place, or else cover.
 * - `"cover"`: an enemy sees its position, or is about to.
 * - `"give-way"`: the leader is walking at it, or it is resting in a doorway, a narrow passage or the leader's path.
 * - `"wait"`: it was told to wait.
 * - `"follow"`: it is closing the gap, or going to the leader's last known position.
 * - `"search"`: it is looking for the leader in likely places.
 * - `"lost"`: it cannot keep up, so it waits and calls out.
 * - `"idle"`: it stands and faces the leader.
 */
export type FollowerState = (typeof STATES)[number];

/**
 * The settings of `followerKind`: `FOLLOWER_OPTIONS`, some options of every agent's body and sight, and the settings of
 * every kind. All are optional.
 */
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

/**
 * The kind of agent that `followerKind` returns, for the `kinds` of a world.
 *
 * Besides an agent's usual events, a follower emits these, with the leader's id as `target`:
 *
 * - `lost-leader`: it has had no news of the leader for 8 seconds. This repeats every 8 seconds.
 * - `cannot-follow`: it sees the leader but has no route. This comes at most once in 8 seconds.
 * - `found-leader`: it sees the leader again after `lost-leader`.
 *
 * It does not emit the first two while it knows of an enemy.
 */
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

/**
 * Defines a companion that follows a leader, stays out of the leader's way and avoids enemies' sight. It finds the
 * leader only by sight, by sound and through `callFollower`.
 *
 * - **Leader.** Give each agent a `leader`: the id of a target or another agent. Without one, or after `forgetTarget`,
 *   it follows the first target of its own faction that it sees. Its faction is the player's by default.
 * - **Access.** It has the passes that the player is assumed to have, unless you give `passes`. It has only the `keys`
 *   that you give it, and takes no `playerOnly` link.
 * - **Searching.** It goes to where it last saw the leader, or through the door or link there. It then searches up to
 *   60 cells' walk away, starting in the leader's direction. If that fails, it waits 6 seconds and starts again.
 * - **Enemies** are the factions that its own fears or is hunted by. It remembers the nearest six for 5 seconds, or 20
 *   if they stood still. It knows an agent's cone of vision, and assumes that a target sees 12 cells all round. Ahead
 *   of an enemy in a corridor with no side room, it backs all the way out.
 * - **Hiding.** It hides when it sees the leader hide, or when an enemy is near and the leader's trail ends beside a
 *   hiding place. It comes out when it senses the leader again. Once it knows of no enemy, it also comes out if the
 *   leader has had 20 seconds to leave unseen, or within 5 seconds if it only guessed.
 */
export function followerKind<Data = unknown>(
  settings?: FollowerSettings<Data> & { readonly tree?: undefined },
): FollowerKind<Data, FollowerState>;
/** Defines a follower that runs your own behaviour `tree`. Its `state` can then be any string. */
export function followerKind<Data = unknown, const Event extends string = never>(
  settings: FollowerSettings<Data, Event>,
): FollowerKind<Data, string, NoInfer<Event>>;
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
