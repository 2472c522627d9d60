// Percepts are all that an NPC ever learns about the world beyond the level itself.
import type { Point } from "./point.js";

/** A target in view. */
export interface Sighting {
  readonly target: string;
  readonly position: Point;
  /** How well it is seen, above 0 and up to 1. */
  readonly clarity: number;
  readonly visibility: number;
  readonly tags: readonly string[];
  readonly acts: readonly string[];
  /** The hiding place that it was seen getting into, or was found in. */
  readonly hidingPlace: string | null;
}

/** A sound. It says neither where it was made nor by whom. */
export interface Sound {
  readonly kind: string | null;
  /** The facing that it arrives from, which is towards the doorway if it came through one. */
  readonly direction: number;
  /** 1 beside the source, and 0 at the end of its range. A faint sound may be small and near, or big and far. */
  readonly loudness: number;
}

/** Something out of place, in view. */
export interface Clue {
  readonly source: "object" | "door" | "light";
  readonly id: string;
  readonly kind: string;
  readonly position: Point;
}

/** Cells that are looked at, by index, and how well a target in each would be seen. */
export interface View {
  readonly cells: readonly number[];
  readonly clarity: readonly number[];
}
