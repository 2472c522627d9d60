import type { EventDetails } from "../event-details.js";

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
  | "frightened"
  | "paralysed"
  | "recovered"
  | "aimed"
  | "shot"
  | "wound-up"
  | "charged"
  | "called"
  | "alerted"
  | (string & {});

export interface SquadEvent extends EventDetails {
  readonly type: SquadEventType;
  /** The guard's id. */
  readonly guard: string;
  /** On the squad's clock. */
  readonly time: number;
}
