import type { Clock } from "../../core/clock.js";
import type { Point } from "../../core/point.js";
import type { AlertLevel } from "../../sense/alert-ladder.js";
import type { Waypoint } from "../../space/paths/find-path.js";
import { lendData } from "../lend-data.js";
import { isPathAhead, pathAhead, showMotion } from "../movement/show.js";
import type { GuardOptions } from "./options.js";
import type { GuardState } from "./state.js";

/** A guard as the game reads it. The object stays the same for the guard's life, and is updated by every step. */
export interface Guard<Data = unknown> {
  readonly id: string;
  /** Smooth at any frame rate, ready to draw. */
  readonly position: Point;
  readonly facing: number;
  /** What it wants, in cells a second, for a game that moves it with its own physics. */
  readonly velocity: Point;
  /** "patrol", "investigate", "chase", "search", "afraid", "suspended", or a custom tree's own. */
  readonly state: string;
  /** From 0 to 1: the highest of its meters. */
  readonly awareness: number;
  /** From 0 to 1, where it is paralysed. */
  readonly fear: number;
  /** The seconds for which it will stay paralysed, or null. */
  readonly paralysis: number | null;
  /** Its rung on the alert ladder. */
  readonly alert: AlertLevel;
  /** Whether it is after somebody, in sight or not. */
  readonly isHunting: boolean;
  /** The ids of the targets in view now, whether or not they have dawned on it. */
  readonly sees: readonly string[];
  /** The corners that it has yet to turn. */
  readonly path: readonly Waypoint[];
  readonly suspended: boolean;
  readonly options: GuardOptions;
  /** The game's own. It is saved with the squad, so it must be plain data. */
  data: Data;
}

type Shown<Data> = { -readonly [Field in keyof Guard<Data>]: Guard<Data>[Field] };

export function createGuardView<Data>(guard: GuardState<Data>, clock: Clock): Guard<Data> {
  const { id, position, facing, velocity, state, alert, options } = guard;
  const idle = {
    awareness: 0,
    fear: 0,
    paralysis: null,
    isHunting: false,
    sees: [],
    path: [],
    suspended: false,
  };
  const view = lendData({ id, position, facing, velocity, state, alert, options, ...idle }, guard);
  updateGuardView(view, guard, clock);
  return view;
}

/** Field by field, and lists only when they change, because it runs for every guard on every frame. */
export function updateGuardView<Data>(view: Shown<Data>, guard: GuardState<Data>, clock: Clock): void {
  showMotion(view, guard, clock);
  view.state = guard.state;
  view.awareness = awarenessOf(guard);
  view.fear = guard.fear.level;
  view.paralysis = guard.fear.paralysis;
  view.alert = guard.alert;
  view.isHunting = guard.isHunting;
  view.suspended = guard.suspended;
  if (view.sees.length + guard.sees.length > 0) view.sees = [...guard.sees];
  if (!isPathAhead(view.path, guard)) view.path = pathAhead(guard);
}

export function awarenessOf(guard: GuardState): number {
  let highest = guard.unease.level;
  for (const { level } of guard.contacts) highest = Math.max(highest, level);
  return highest;
}
