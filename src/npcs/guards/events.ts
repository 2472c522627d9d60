import type { Point } from "../../core/point.js";

/** A user's own actions may emit any other type. */
export type SquadEventType =
  | "glimpsed"
  | "spotted"
  | "lost"
  | "heard"
  | "dismissed"
  | "gave-up"
  | "noticed"
  | "opened"
  | "open-door"
  | "close-door"
  | "took-link"
  | "stuck"
  | (string & {});

export interface EventDetails {
  readonly target?: string;
  readonly position?: Point;
  /** The kind of noise that was "heard", or of evidence that was "noticed". */
  readonly kind?: string;
  /** The facing that a noise was "heard" from. */
  readonly direction?: number;
  /** The id of the object, door or light that was "noticed". */
  readonly object?: string;
  readonly door?: string;
  readonly link?: string;
  readonly hidingPlace?: string;
  /** For a user's own events. Plain data. */
  readonly data?: unknown;
}

export interface SquadEvent extends EventDetails {
  readonly type: SquadEventType;
  /** The guard's id. */
  readonly guard: string;
  /** On the squad's clock. */
  readonly time: number;
}
