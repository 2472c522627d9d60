// What the game is shown of an agent. It gets copies, which are replaced and never changed.
import { tickShare } from "../core/clock.js";
import { copyPoint, type Point, pointBetween, wrapAngle } from "../core/point.js";
import type { AlertLevel } from "../sense/alert-ladder.js";
import type { Waypoint } from "../space/paths/find-path.js";
import { isWary } from "./beliefs/stand-down.js";
import type { Context } from "./context.js";
import type { KindTypes } from "./kind.js";
import type { AgentOptions } from "./options.js";
import type { AgentState } from "./state.js";
import { quarryOf } from "./verbs/quarry.js";

/**
 * The fields that your game can read from every agent. The object stays the same for the agent's life, and every step
 * updates it.
 *
 * Agents are sensed exactly as targets are. An agent's `tags` are its kind, and its `acts` are its state. A suspended
 * agent is not sensed, so pass it in `objects` if it should be found as a body.
 */
export interface AgentView<Data = unknown, State extends string = string, Own = {}> {
  /** Its name in events and in calls such as `removeAgent`. By default, its kind and a number, such as "guard-1". */
  readonly id: string;
  /** The key of its kind in the world's `kinds`. */
  readonly kind: string;
  /** The name of its faction, which decides whom it hunts, fears, reports and trusts. */
  readonly faction: string;
  /** Smooth at any frame rate, ready to draw. */
  readonly position: Point;
  /** The way that it looks, in radians. 0 is towards +x, and π/2 is towards +y. It is smooth at any frame rate. */
  readonly facing: number;
  /** What it wants, in cells a second, for a game that moves it with its own physics. */
  readonly velocity: Point;
  /** What it is doing, such as "patrol" or "chase". Each kind has its own states. Use it to choose an animation. */
  readonly state: State | "suspended";
  /** The `action` of the stop that it is waiting at, or null. */
  readonly action: string | null;
  /** From 0 to 1: the highest of its meters. */
  readonly awareness: number;
  /** From 0 to 1, where it is paralysed. */
  readonly fear: number;
  /** The seconds for which it will stay paralysed, or null. */
  readonly paralysis: number | null;
  /** Its highest rung on the alert ladder. */
  readonly alert: AlertLevel;
  /** Whether it is after somebody, in sight or not. */
  readonly isHunting: boolean;
  /**
   * The id of the target or agent that it would chase, which it or a team-mate has seen within `loseSeconds`, or null.
   * Its `state` says whether it is chasing, since it may be fleeing or paralysed instead. A monster in retreat has none.
   */
  readonly target: string | null;
  /** Its part in its team's response, such as "searcher" or "sentry". Null while it has none. */
  readonly role: string | null;
  /** Whether a search ended so lately that it is still on edge. */
  readonly isWary: boolean;
  /** The ids of the targets in view now, and of the agents in view whom it hunts, fears or reports. */
  readonly sees: readonly string[];
  /** The corners that it has yet to turn. */
  readonly path: readonly Waypoint[];
  /** The id of the hiding place that it is inside, or null. */
  readonly hidingPlace: string | null;
  /** Whether `suspendAgent` has taken it out of action. It then senses and does nothing until `resumeAgent`. */
  readonly suspended: boolean;
  /** The current value of each of its options. Change them with `tuneAgent` or `tuneKind`. */
  readonly options: AgentOptions & Own;
  /** The game's own. It is saved with the world, so it must be plain data. */
  data: Data;
}

/** An agent as the game reads it, with the fields that its kind adds. */
export type Agent<Types extends KindTypes = KindTypes, Id extends string = string> = AgentView<
  Types["data"],
  Types["state"],
  Types["options"]
> &
  Readonly<Types["shown"]> & { readonly kind: Id };

type Writable = { -readonly [Field in keyof AgentView]: AgentView[Field] };

// A view's `data` is the saved state's own. One pair of accessors serves all views, so that they share one fast shape.
const OWNER = Symbol("owner");
const DATA_ACCESSOR = {
  enumerable: true,
  get(this: { [OWNER]: AgentState }): unknown {
    return this[OWNER].data;
  },
  set(this: { [OWNER]: AgentState }, data: unknown): void {
    this[OWNER].data = data;
  },
};

export function createAgentView(context: Context): Agent {
  const { agent } = context;
  const { id, kind, faction, position, facing, velocity, state, alert, suspended, options } = agent;
  const view: Omit<AgentView, "data"> = {
    id,
    kind,
    faction,
    position,
    facing,
    velocity,
    state,
    action: null,
    awareness: 0,
    fear: 0,
    paralysis: null,
    alert,
    isHunting: false,
    target: null,
    role: null,
    isWary: false,
    sees: [],
    path: [],
    hidingPlace: null,
    suspended,
    options,
  };
  Object.defineProperties(view, { [OWNER]: { value: agent }, data: DATA_ACCESSOR });
  context.view = view as Agent;
  updateAgentView(context);
  return context.view;
}

/** Where to draw it, between its last two ticks. */
export function showPose({ view, agent, engine }: Context): void {
  const { before, position, facing, isDriven } = agent;
  // The share is over 1 while ticks wait for the game.
  const share = Math.min(1, tickShare(engine.state.clock));
  if (before.position !== position || !isSamePoint(view.position, position) || view.position === position)
    (view as Writable).position = pointBetween(before.position, position, isDriven ? 1 : share);
  (view as Writable).facing = wrapAngle(before.facing + wrapAngle(facing - before.facing) * share);
}

/** Field by field, and lists only when they change, because it runs for every agent on every tick. */
export function updateAgentView(context: Context): void {
  const { agent, archetype } = context;
  const { show } = archetype;
  const view: Writable = context.view;
  showPose(context);
  if (view.velocity === agent.velocity || !isSamePoint(view.velocity, agent.velocity))
    view.velocity = copyPoint(agent.velocity);
  view.state = agent.state;
  view.action = agent.action;
  view.awareness = awarenessOf(agent);
  view.fear = agent.fear.level;
  view.paralysis = agent.fear.paralysis;
  view.alert = agent.alert;
  view.isHunting = agent.isHunting;
  view.target = (agent.isHunting && !agent.suspended && quarryOf(context)?.target) || null;
  view.role = agent.assignment?.role ?? null;
  view.isWary = isWary(context);
  view.hidingPlace = agent.hidingPlace;
  view.suspended = agent.suspended;
  if (view.sees.length + agent.sees.length > 0) view.sees = [...agent.sees];
  if (context.shownPath !== agent.path || context.shownNext !== agent.path?.next)
    view.path = pathAhead(agent);
  context.shownPath = agent.path;
  context.shownNext = agent.path?.next;
  if (show) Object.assign(view, show(context));
}

export function awarenessOf({ unease, contacts }: AgentState): number {
  let highest = unease.level;
  for (const { level } of contacts) highest = Math.max(highest, level);
  return highest;
}

/** The corners that it has yet to turn. */
export function pathAhead({ path }: AgentState): Waypoint[] {
  return path ? path.points.slice(path.next).map(copyWaypoint) : [];
}

function isSamePoint(a: Point, b: Point): boolean {
  return Object.is(a.x, b.x) && Object.is(a.y, b.y) && a.z === b.z;
}

function copyWaypoint(point: Waypoint): Waypoint {
  return point.link === undefined ? copyPoint(point) : { ...copyPoint(point), link: point.link };
}
