// Percepts are all that an NPC ever learns about the world beyond the level itself.
import type { Point } from "./point.js";

/** A target in view. */
export interface Sighting {
  /** The target's id. */
  readonly target: string;
  /** Absent for a target that was given none, which is the player's. */
  readonly faction?: string;
  readonly position: Point;
  /** That of its body. Absent for a target that was given none, which has the usual 0.3 cells. */
  readonly radius?: number;
  /** How well it is seen, above 0 and up to 1. */
  readonly clarity: number;
  /** The target's own `visibility`, such as less than 1 for a crouch. */
  readonly visibility: number;
  /** What it looks like, such as a uniform. An agent's tag is its kind. */
  readonly tags: readonly string[];
  /** What it is visibly doing. An agent's act is its state. */
  readonly acts: readonly string[];
  /** The hiding place that it was seen getting into, or was found in. */
  readonly hidingPlace: string | null;
  /** Set if the two bodies touch, or the target is in the cone and within arm's reach. */
  readonly closeness?: "touch" | "reach";
}

/** A sound. It does not say who made it, unless it has an `ally`, nor where, unless it has a `place`. */
export interface Sound {
  /** The `kind` of the noise, or null if it was given none. */
  readonly kind: string | null;
  /** The facing that it arrives from, which is towards the doorway if it came through one. */
  readonly direction: number;
  /** 1 beside the source, and 0 at the end of its range. A faint sound may be small and near, or big and far. */
  readonly loudness: number;
  /** Where it was made, for a kind that is not routed. */
  readonly place?: Point;
  /** The id of the ally who made it. Only a kind with `sensesAll` knows its allies by ear. */
  readonly ally?: string;
}

/** Something out of place, in view. */
export interface Clue {
  /** What is out of place. A "post" is one whose guard is missing. */
  readonly source: "object" | "door" | "light" | "post";
  /** The id of the object, door or lamp, or of the missing guard. */
  readonly id: string;
  /** An object's own `kind`, or else "door", "light" or "missing". */
  readonly kind: string;
  readonly position: Point;
}

/** Cells that are looked at, by index, and how well a target in each would be seen. */
export interface View {
  readonly cells: readonly number[];
  readonly clarity: readonly number[];
}

/** Something amiss, such as a theft or an alarm. */
export interface Disturbance {
  /** How it was sensed: as a target's act, as a noise, or as evidence. */
  readonly source: "act" | "noise" | "evidence";
  /** The name of the act, or the kind of the noise or the evidence. */
  readonly kind: string;
  /** The id of the target who did it, or of the evidence. It tells two disturbances apart, and names no thief. */
  readonly subject: string | null;
  /** Null for one that was only heard. */
  readonly position: Point | null;
  /** How many seconds ago it was last sensed. */
  readonly age: number;
  /** How long it had gone on when it was last sensed. */
  readonly seconds: number;
  /** Set on evidence whose place has since been seen empty. It went on until then. */
  readonly isGone?: true;
}

/** Where a thief was, so many seconds ago. */
export interface LastSeen {
  readonly target: string;
  readonly position: Point;
  readonly age: number;
}

/** What somebody knew, as they told it. It has ages and not times, so it means the same on any clock. */
export interface News {
  /** What the speaker knows to be amiss. */
  readonly disturbances: readonly Disturbance[];
  /** Where the speaker last knew the culprit to be, or null. */
  readonly lastSeen: LastSeen | null;
  /** Whether it was a call for help, rather than talk. */
  readonly isCall: boolean;
  /** The id of the one who told it, for the trace. */
  readonly speaker?: string;
  /** The faction that it is about. Absent means the player's. */
  readonly faction?: string;
  /** A place that the speaker asks to have looked into. */
  readonly lead?: Point;
}

/** What a director tells an NPC: to visit an area, or to withdraw from it. It names no target. */
export interface Hint {
  readonly type: "visit" | "withdraw";
  /** The middle of the area. */
  readonly position: Point;
  /** How far the area reaches, in cells. */
  readonly radius: number;
  /** For how long it holds. */
  readonly seconds: number;
}

export interface AddressedHint extends Hint {
  /** The id of the agent that it is for. */
  readonly agent: string;
}

/** The largest radius and the longest time of a hint. */
export const HINT_LIMITS = { radius: 64, seconds: 86400 };
