import type { Clock } from "../../core/clock.js";
import { copyPoint, type Point } from "../../core/point.js";
import type { AlertLevel } from "../../sense/alert-ladder.js";
import type { Waypoint } from "../../space/find-path.js";
import { drawnPose, pathAhead } from "../movement/mover.js";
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

export function createGuardView<Data>(guard: GuardState<Data>, clock: Clock): Guard<Data> {
  return {
    id: guard.id,
    ...appearance(guard, clock),
    options: guard.options,
    get data(): Data {
      return guard.data;
    },
    set data(data: Data) {
      guard.data = data;
    },
  };
}

export function updateGuardView<Data>(view: Guard<Data>, guard: GuardState<Data>, clock: Clock): void {
  Object.assign(view, appearance(guard, clock));
}

function appearance(guard: GuardState, clock: Clock): Omit<Guard, "id" | "options" | "data"> {
  // Not spread: in V8, adding fields after a spread is slow enough to show in a game's profile.
  const { position, facing } = drawnPose(guard, clock);
  return {
    position,
    facing,
    velocity: copyPoint(guard.velocity),
    state: guard.state,
    awareness: awarenessOf(guard),
    fear: guard.fear.level,
    alert: guard.alert,
    isHunting: guard.isHunting,
    sees: [...guard.sees],
    path: pathAhead(guard),
    suspended: guard.suspended,
  };
}

export function awarenessOf(guard: GuardState): number {
  return guard.contacts.reduce((highest, { level }) => Math.max(highest, level), guard.unease.level);
}
